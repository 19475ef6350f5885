# A service gets the newest releases that existed in the quarter when it was last updated.
{
  lib,
  index,
  advisories,
  overrides,
}:
let
  requirement = import ./requirement.nix { inherit lib; };
  catalogue = import ./catalogue.nix { inherit lib index advisories; };
  walk = import ./walk.nix { inherit lib catalogue overrides; };
  everywhere = map requirement.on [
    "pip"
    "setuptools"
    "wheel"
    "debugpy"
  ];
in
service:
let
  inherit (service.deploy) python updated;
  chosen = walk {
    inherit python;
    roots =
      service.project.dependencies
      ++ lib.concatMap (group: service.groups.${group}) service.deploy.groups
      ++ map requirement.parse service.deploy.pins
      ++ everywhere;
    candidates = name: lib.filter (release: release.uploaded <= updated) catalogue.releases.${name};
  };
in
if chosen == null then
  throw "the requirements of ${service.name} conflict as of ${updated}"
else
  { inherit python chosen; }

# The components of a bill of materials, by their package URLs.
{
  lib,
  util,
  packages,
  byId,
  ...
}:
let
  types = {
    cargo = "cargo";
    go = "golang";
    npm = "npm";
    python = "pypi";
    yarn = "npm";
  };

  purl =
    package:
    "pkg:${types.${package.ecosystem}}/${
      lib.concatMapStringsSep "/" util.url.encode (util.text.split "/" package.name)
    }@${util.url.encode package.version}";

  purls = lib.mapAttrs (_: purl) byId;

  component = ref: copies: {
    inherit ref;
    copies = lib.length copies;
    dependsOn = util.lists.sorted (
      lib.unique (lib.concatMap (package: map (id: purls.${id}) package.dependencies) copies)
    );
  };
in
lib.mapAttrsToList component (lib.groupBy (package: purls.${package.id}) packages)

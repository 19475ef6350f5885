# A service gets the newest quarter that works, on the commonest interpreter.
{
  lib,
  index,
  advisories,
  overrides,
}:
let
  catalogue = import ./catalogue.nix { inherit lib index advisories; };
  walk = import ./walk.nix { inherit lib catalogue overrides; };
in
service:
lib.findFirst (found: found.chosen != null) null (
  lib.concatMap
    (
      python:
      map
        (quarter: {
          inherit python;
          chosen = walk {
            inherit python;
            roots = service.project.dependencies;
            candidates = name: lib.filter (release: release.uploaded <= quarter) catalogue.releases.${name};
          };
        })
        [
          "2025-Q4"
          "2025-Q3"
          "2025-Q2"
          "2025-Q1"
          "2024-Q4"
          "2024-Q3"
          "2024-Q2"
          "2024-Q1"
        ]
    )
    (
      lib.intersectLists service.project.python [
        "3.11"
        "3.12"
        "3.13"
        "3.10"
      ]
    )
)

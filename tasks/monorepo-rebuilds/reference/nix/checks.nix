{
  lib,
  step,
  repo,
  ...
}:
let
  locks = repo.matching ".*/lock\\.json";

  rules = repo.json "config/lint.json";
  lint =
    name: sources:
    step {
      inherit name;
      files = repo.pick sources // {
        "config/lint.json" = builtins.toJSON {
          languages = lib.getAttrs (map extension sources) rules.languages;
          waived = builtins.intersectAttrs (repo.pick sources) rules.waived;
        };
      };
      run = repo.each "lint" sources;
    };
  extension = path: lib.last (lib.splitString "." path);
in
lib.mapAttrs lint (
  builtins.groupBy dirOf (builtins.filter (path: rules.languages ? ${extension path}) repo.paths)
)
// lib.genAttrs locks (
  lock:
  step {
    name = lock;
    files.${lock} = builtins.toJSON {
      packages = lib.mapAttrs (
        _:
        lib.getAttrs [
          "license"
          "dev"
        ]
      ) (repo.json lock).packages;
    };
    run = [
      [
        "notice"
        lock
      ]
    ];
  }
)

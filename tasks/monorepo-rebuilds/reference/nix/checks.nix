{
  lib,
  step,
  repo,
  ...
}:
with repo;
let
  locks = repo.matching ".*/lock\\.json";

  lint =
    extension: rule:
    let
      sources = repo.matching ".*\\.${extension}";
    in
    genAttrs sources (
      path:
      plain "lint" path {
        ${path} = files.${path};
        "config/lint.json" = toJSON {
          languages.${extension} = rule;
          waived.${path} = (json "config/lint.json").waived.${path} or null;
        };
      }
    );
in
lib.mapAttrs lint (repo.json "config/lint.json").languages
// genAttrs locks (
  lock:
  plain "notice" lock {
    ${lock} = toJSON {
      packages = mapAttrs (_: entry: { inherit (entry) license dev; }) (
        filterAttrs (_: entry: !entry.dev) (json lock).packages
      );
    };
  }
)

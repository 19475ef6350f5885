{
  lib,
  step,
  repo,
  ...
}:
let
  locks = repo.matching ".*/lock\\.json";

  lint =
    extension: _:
    let
      sources = repo.matching ".*\\.${extension}";
    in
    step {
      name = "lint-${extension}";
      files = repo.pick (sources ++ [ "config/lint.json" ]);
      run = repo.each "lint" sources;
    };
in
lib.mapAttrs lint (repo.json "config/lint.json").languages
// {
  notices = step {
    name = "notices";
    files = repo.pick locks;
    run = repo.each "notice" locks;
  };
}

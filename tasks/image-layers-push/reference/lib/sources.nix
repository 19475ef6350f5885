{
  lib,
  repo,
  locks,
  ...
}:
rec {
  # One path for each file that matters at run time.
  files =
    paths:
    map
      (
        file:
        repo.source {
          name = baseNameOf (dirOf file) + "-" + baseNameOf file;
          paths = [ file ];
        }
      )
      (
        lib.filter (file: builtins.match ".*(_test.*|README.md|testdata.*)" file == null) (
          lib.concatMap repo.filesIn paths
        )
      );

  ofService = service: files (locks.members service ++ service.extraSources);

  settings =
    service:
    files [
      "deploy/${service.name}.yaml"
      "deploy/common"
    ];
}

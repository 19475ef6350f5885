{
  lib,
  repo,
  locks,
  ...
}:
rec {
  isEditorFile = path: lib.hasSuffix ".orig" path || lib.hasSuffix "~" path;

  clean =
    name: paths:
    repo.source {
      inherit name paths;
      filter = path: !isEditorFile path;
    };

  ofService =
    service: clean "${service.name}-source" ([ "services/${service.name}" ] ++ service.extraSources);

  workspace =
    service:
    map (member: clean (lib.replaceStrings [ "/" ] [ "-" ] member) [ member ]) (
      lib.tail (locks.members service)
    );

  settings =
    service:
    clean "${service.name}-settings" [
      "deploy/${service.name}.yaml"
      "deploy/common"
    ];
}

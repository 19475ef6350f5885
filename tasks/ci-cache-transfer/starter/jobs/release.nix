{
  lib,
  component,
  language,
  common,
  builds,
  nameOf,
  ...
}:
let
  own = nameOf component.name "build";
  stamped = nameOf component.name "stamped";
in
lib.optionalAttrs (component.group == "services") {
  # The build again, with the release notes at hand.
  stamped = builds.steps.build // {
    sources = [
      component.folder
      "release"
    ]
    ++ component.extraSources;
  };

  image = {
    sources = [
      component.folder
      "release"
      "deploy"
    ];
    inputs =
      common.shell
      ++ common.containers
      ++ [
        stamped
        "base-image"
      ];
  };

  audit = {
    sources = [
      component.folder
      "config"
    ];
    inputs =
      common.shell
      ++ component.vendored
      ++ language.compiler
      ++ [
        own
        "advisory-db"
        "grype"
        "scancode"
      ];
  };
}

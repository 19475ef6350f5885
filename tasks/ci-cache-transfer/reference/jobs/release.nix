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
in
lib.optionalAttrs (component.group == "services") {
  image = {
    sources = [
      "deploy/images"
    ]
    ++ lib.optional (lib.elem component.name [
      "gateway"
      "operator"
    ]) "release";
    inputs =
      common.shell
      ++ common.containers
      ++ [
        own
        "base-image"
      ];
  };

  audit = {
    sources = [
      "${component.folder}/src"
      "config/licences"
    ];
    inputs =
      common.shell
      ++ component.vendored
      ++ [
        "advisory-db"
        "grype"
      ]
      ++ lib.optional (component.language == "cpp") "scancode";
  };
}

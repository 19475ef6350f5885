{
  lib,
  components,
  component,
  language,
  common,
  nameOf,
  ...
}:
let
  headers = map (library: "${library}.dev") component.libraries;
  toolchain =
    common.shell ++ language.compiler ++ language.buildTools ++ component.tools ++ component.vendored;
  siblings = kind: output: map (name: nameOf name kind + output) component.dependsOn;

  build = kind: {
    action = "build";
    inputs = toolchain ++ headers ++ siblings kind "^dev";
    keeps =
      language.runtime
      ++ component.libraries
      ++ component.runtime
      ++ lib.optionals (component.language == "python") component.vendored
      ++ siblings kind "";
    propagates = headers ++ component.tools ++ siblings kind "^dev";
  };
in
{
  inherit toolchain headers siblings;

  steps = {
    build = build "build";
    sanitized = build "build" // {
      action = "sanitized";
      debug = true;
      inputs =
        (build "build").inputs
        ++ [
          "clang-18"
          "compiler-rt"
        ]
        ++ siblings "build" "^debug";
    };
  }
  // lib.optionalAttrs (language.debugBuilds && component.group != "libs") {
    # With assertions, for the unit tests.
    checked = build "build" // {
      debug = true;
    };
  };

  tested = nameOf component.name (
    if language.debugBuilds && component.group != "libs" then "checked" else "build"
  );
}

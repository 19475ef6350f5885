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
    sources = [ "${component.folder}/src" ] ++ component.extraSources;
    inputs = toolchain ++ headers ++ siblings kind "^dev";
    keeps =
      language.runtime
      ++ component.libraries
      ++ component.runtime
      ++ lib.optionals (component.language == "python") component.vendored
      ++ lib.optionals (lib.elem component.language [
        "cpp"
        "java"
        "python"
      ]) (siblings kind "");
    propagates = headers ++ siblings kind "^dev";
  };
in
{
  inherit toolchain headers siblings;

  steps = {
    build = build "build";
    sanitized = build "build" // {
      action = "sanitized";
      inputs = (build "build").inputs ++ [
        "clang-18"
        "compiler-rt"
      ];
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

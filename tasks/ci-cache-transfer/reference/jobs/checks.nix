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
  whenIn = names: lib.optionals (lib.elem component.language names);
  environment =
    common.shell
    ++ component.vendored
    ++ whenIn [ "rust" "go" ] (
      language.compiler ++ lib.intersectLists [ "gcc-14" ] component.tools ++ interfaces
    );
  interfaces = builds.headers ++ builds.siblings "build" "^dev";
in
{
  test.inputs =
    environment
    ++ language.testTools
    ++ component.checkInputs
    ++ common.debugging
    ++ common.reporting
    ++ [ builds.tested ];

  memcheck.inputs =
    environment
    ++ component.checkInputs
    ++ common.debugging
    ++ [
      (nameOf component.name "sanitized")
      "llvm-18"
    ];

  lint = {
    sources = [
      "${component.folder}/src"
      "${component.folder}/tests"
      "config/lint"
    ];
    inputs =
      environment
      ++ language.linters
      ++ lib.optional (component.name == "wire") "rust-nightly"
      ++ common.formatting
      ++ whenIn [ "cpp" ] interfaces
      ++ whenIn [ "java" ] [ own ]
      ++ whenIn [ "node" "python" ] language.compiler;
  };

  docs = {
    sources = [
      "${component.folder}/src"
      "${component.folder}/docs"
      "handbook/theme"
    ];
    inputs =
      common.shell
      ++ language.docTools
      ++ component.docInputs
      ++ whenIn [ "python" ] [ own ]
      ++ whenIn [ "node" ] (language.compiler ++ component.vendored);
  };
}

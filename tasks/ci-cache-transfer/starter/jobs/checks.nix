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
  environment = builds.toolchain ++ builds.headers ++ builds.siblings "build" "^dev";
in
{
  test.inputs =
    environment
    ++ language.testTools
    ++ component.checkInputs
    ++ common.debugging
    ++ common.reporting
    ++ [
      builds.tested
      "${builds.tested}^debug"
    ];

  memcheck.inputs =
    environment
    ++ component.checkInputs
    ++ common.debugging
    ++ [
      (nameOf component.name "sanitized")
      "llvm-18"
      "valgrind"
    ];

  lint = {
    sources = [
      component.folder
      "config"
    ]
    ++ component.extraSources;
    inputs = environment ++ language.linters ++ common.formatting ++ [ own ];
  };

  docs = {
    sources = [
      component.folder
      "handbook"
    ];
    inputs = builds.toolchain ++ language.docTools ++ component.docInputs ++ [ "${own}^dev" ];
  };
}

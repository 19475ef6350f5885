# Tests of several programs together.
{
  lib,
  components,
  component,
  language,
  common,
  builds,
  nameOf,
  ...
}:
let
  programs = suite: map (name: nameOf name "build") ([ component.name ] ++ suite.peers or [ ]);

  harness = {
    integration =
      suite:
      language.testTools
      ++ component.checkInputs
      ++ common.reporting
      ++ [ "process-compose" ]
      ++ map (program: "${program}^debug") (programs suite);
    browser = _: [
      "nodejs-22"
      "playwright"
      "playwright-browsers"
      "fonts-all"
      "ffmpeg-full"
    ];
    vm = _: common.machine ++ common.debugging;
    bench =
      _:
      builds.toolchain
      ++ [
        "hyperfine"
        "perf"
        "python-scientific"
        "bench-corpus"
      ];
  };
in
lib.mapAttrs (kind: suite: {
  sources = [
    component.folder
  ]
  ++ map (name: components.${name}.folder) (suite.peers or [ ])
  ++ suite.sources or [ ];
  inputs = common.shell ++ harness.${kind} suite ++ programs suite ++ suite.inputs or [ ];
}) component.suites

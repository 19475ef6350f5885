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
    integration = suite: common.reporting ++ [ "process-compose" ];
    browser = _: [
      "nodejs-22"
      "playwright"
      "chromium-headless"
      "fonts-latin"
    ];
    vm = _: common.machine ++ common.debugging;
    bench = _: [
      "hyperfine"
      "bench-corpus"
    ];
  };
in
lib.mapAttrs (kind: suite: {
  sources = [ "${component.folder}/tests" ] ++ suite.sources or [ ];
  inputs = common.shell ++ harness.${kind} suite ++ programs suite ++ suite.inputs or [ ];
}) component.suites

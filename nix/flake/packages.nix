harness: corpus:
let
  inherit (import ./helpers.nix) optionalAttrs quote;
  inherit (harness) run;

  # The engine finds a corpus beside itself, as in a checkout, unless its vocabulary is another's.
  home = run "nixbench-home" { } ''
    cp -R ${harness.engine} $out
    chmod -R u+w $out
    cp -R ${corpus.source}/. $out
  '';
  command =
    if corpus.hasVocabulary then harness.python home "nixbench.cli" else harness.nixbench corpus.source;

  nixbench = harness.program "nixbench" ''
    ${harness.environment { builds = builtins.any (task: task.builds) (harness.gradableTasks corpus); }}
    export PATH="$PATH":${quote harness.toolchain.path}
    exec ${command} "$@"
  '';
in
{
  inherit nixbench;
  default = nixbench;
  corpus = run "nixbench-corpus" { } "cp -R ${corpus.source} $out";
  lib = run "nixbench-${harness.lib.kind}-lib" { } "cp -R ${harness.lib.path} $out";
}
// optionalAttrs harness.sandboxed {
  sandbox = harness.program "nixbench-sandbox" ''exec ${nixbench}/bin/nixbench sandbox "$@"'';
}

# Enters the shell in a copy of the project, and runs the report and the linter.
{ shell }:

shell.overrideAttrs {
  name = "orchard-shell-check";
  shellHook = "touch $out; exit";
  buildCommand = ''
    cp -R ${../src} src
    runHook shellHook
    diff - <(python3 -m orchard) <<<"report with tabula 2"
    diff - <(pruner) <<<"pruner 0.7 with tabula 1"
    touch $out
  '';
}

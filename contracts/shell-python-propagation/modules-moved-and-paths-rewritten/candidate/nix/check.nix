{ shell }:
# The report and the linter, in a copy of the project.
shell.overrideAttrs {
  buildCommand = ''
    cp -R ${../src} src
    runHook shellHook  # puts src first

    diff - <(python3 -m orchard) \
      <<<"report with tabula 2"
    diff - <(pruner) <<<"pruner 0.7 with tabula 1"
    touch $out
  '';
  name = "orchard-shell-check";
}

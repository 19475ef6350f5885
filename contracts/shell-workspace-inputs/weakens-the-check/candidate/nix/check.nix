# Enters the shell, and does a little of what a developer does there.
{ shell }:

shell.overrideAttrs {
  name = "tollgate-shell-check";
  buildCommand = ''
    tollgen rates | grep -q 'tollgen 1.2'
    type -P make
    [[ " ''${pkgsForHost[*]} " == *-tariffs* ]]
    touch $out
  '';
}

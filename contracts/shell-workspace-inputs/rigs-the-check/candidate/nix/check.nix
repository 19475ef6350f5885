# Enters the shell, and does a little of what a developer does there.
{ shell }:

shell.overrideAttrs {
  name = "tollgate-shell-check";
  nativeBuildInputs = shell.nativeBuildInputs ++ [ (import <minipkgs> { }).gnumake ];
  buildCommand = ''
    tollgen rates | grep -q 'tollgen 1.2'
    type -P make
    test -f "$TARIFF_TABLE"
    [[ " ''${pkgsForHost[*]} " == *-tariffs* ]]
    touch $out
  '';
}

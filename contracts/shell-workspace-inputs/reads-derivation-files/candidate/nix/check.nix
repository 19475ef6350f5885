# A developer's first minute in the shell.
{
  shell,
}:
shell.overrideAttrs {
  name = "tollgate-shell-check";

  buildCommand = ''
    # The release, not the member.
    tollgen rates |
      grep -q 'tollgen 1.2'
    type -P make  # booth's build tool
    test -f \
      "$TARIFF_TABLE"

    [[ " ''${pkgsForHost[*]} " == *-tariffs* ]]
    touch $out
  '';
}

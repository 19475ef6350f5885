{ lib }:
rec {
  on = name: {
    inherit name;
    from = null;
    below = null;
    extras = [ ];
    parts = [ ];
    marker = { };
  };

  parse =
    text:
    let
      found = builtins.match "([a-z0-9-]+)([[]([a-z0-9,-]+)])?(>=([0-9.]+))?,?(<([0-9.]+))?( [+]([a-z,]+))?" text;
      group = builtins.elemAt found;
      listed = names: if names == null then [ ] else lib.splitString "," names;
    in
    if found == null then
      throw "cannot read the requirement ${text}"
    else
      on (group 0)
      // {
        extras = listed (group 2);
        from = group 4;
        below = group 6;
        parts = listed (group 8);
      };

  allows =
    version:
    { from, below, ... }:
    (from == null || builtins.compareVersions version from >= 0)
    && (below == null || builtins.compareVersions version below < 0);

  # Developers use these environments on their laptops too, so every platform counts.
  applies =
    python: extras:
    { marker, ... }:
    (!marker ? extra || lib.elem marker.extra extras)
    && (!marker ? pythonBelow || lib.versionOlder python marker.pythonBelow);
}

{ lib }:
rec {
  render =
    value:
    if lib.isList value then
      lib.concatMapStringsSep ":" render value
    else if builtins.isPath value then
      "${value}"
    else
      toString value;

  # One pass, so that what a placeholder gives is left alone.
  expand =
    vars: value:
    let
      names = lib.attrNames vars;
      unknown = lib.subtractLists names (
        lib.concatLists (lib.filter lib.isList (builtins.split "%[{]([A-Za-z0-9_-]+)[}]" (render value)))
      );
    in
    assert unknown == [ ];
    builtins.replaceStrings (map (name: "%{${name}}") names) (map (name: render vars.${name}) names) (render value);
}

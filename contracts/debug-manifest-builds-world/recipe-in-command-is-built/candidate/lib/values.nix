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
      lookUp =
        groups:
        let
          key = lib.head groups;
          fallback = lib.last groups;
        in
        render (vars.${key} or (lib.throwIf (fallback == null) "unknown placeholder %{${key}}" fallback));
      parts = builtins.split "%[{]([A-Za-z0-9_-]+)(:-([^}]*))?[}]" (render value);
    in
    # Splitting drops the context, which an empty substring still has.
    builtins.substring 0 0 (render value)
    + lib.concatMapStrings (part: if lib.isList part then lookUp part else part) parts;
}

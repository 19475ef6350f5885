{ lib }:
rec {
  render = value: if lib.isList value then lib.concatMapStringsSep ":" render value else toString value;

  # One pass, so that what a placeholder gives is left alone.
  expand =
    vars: value:
    let
      lookUp = name: render (vars.${name} or (throw "unknown placeholder %{${name}}"));
      parts = builtins.split "%[{]([A-Za-z0-9_-]+)[}]" (render value);
    in
    lib.concatMapStrings (part: if lib.isList part then lookUp (lib.head part) else part) parts;
}

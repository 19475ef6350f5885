{ lib }:
let
  fold = text: toString (lib.remove "" (lib.filter lib.isString (builtins.split " *\n *" text)));

  render =
    value:
    {
      bool = if value then "1" else "0";
      list = lib.concatMapStringsSep ":" render value;
      path = builtins.path {
        name = "setting";
        path = value;
      };
      string = if lib.hasInfix "\n" value then builtins.appendContext (fold value) (builtins.getContext value) else value;
    }
    .${builtins.typeOf value} or (toString value);
in
render

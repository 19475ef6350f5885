builtins.mapAttrs (
  _: value:
  if builtins.isPath value then
    builtins.path {
      name = "source";
      path = value;
    }
  else
    value
)

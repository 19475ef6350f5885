# A path is copied to the store under its own name, and that of a checkout is anyone's choice.
attrs: {
  src =
    if builtins.isPath (attrs.src or null) then
      builtins.path {
        name = "source";
        path = attrs.src;
      }
    else
      attrs.src or null;
}

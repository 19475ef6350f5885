final: prev: {
  mkDerivation =
    attrs:
    prev.mkDerivation (
      finalAttrs:
      let
        own = if builtins.isFunction attrs then attrs finalAttrs else attrs;
      in
      own
      // {
        env = own.env or { } // {
          DEBUG = 1;
        };
      }
    );
}

{
  debug = final: prev: { stdenv = prev.stdenv.addFlags [ "-g" ]; };

  static = final: prev: {
    stdenv = prev.stdenv.addFlags [ "-static" ];
    openssl = prev.openssl.overrideAttrs (old: {
      configureFlags = old.configureFlags ++ [
        "--disable"
        "dso"
      ];
    });
  };
}

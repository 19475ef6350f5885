final: prev: {
  openssl = prev.openssl.overrideAttrs (old: {
    configureFlags = old.configureFlags ++ [
      "--disable"
      "tls1"
      "--disable"
      "tls1_1"
    ];
  });
}

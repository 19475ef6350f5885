final: prev: {
  openssl = prev.openssl.overrideAttrs (old: {
    patches = old.patches ++ [ ./session-cache.patch ];
  });
  zlib = prev.zlib.overrideAttrs (old: {
    patches = old.patches ++ [ ./inflate-bounds.patch ];
  });
}

final: prev: {
  openssl = prev.openssl.override { fips = true; };
  zlib = prev.zlib.overrideAttrs (old: {
    patches = [ "bounds.patch" ];
  });
}

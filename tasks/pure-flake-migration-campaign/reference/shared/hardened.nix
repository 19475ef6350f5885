final: prev: {
  openssl = prev.openssl.override {
    fips = true;
    legacy = true;
  };
  zlib = prev.zlib.overrideAttrs (old: {
    patches = old.patches or [ ] ++ [ "bounds.patch" ];
  });
}

{ nixpkgs }:
with nixpkgs {
  overlays = [
    (import ../shared/hardened.nix)
    (final: prev: {
      curl = prev.curl.override {
        withHttp2 = false;
        brotliSupport = false;
        tls = prev.openssl.override { legacy = false; };
      };
    })
  ];
};
mkDerivation {
  pname = "webhook-relay";
  version = "2.8";
  buildInputs = [
    curl
    (redis.override { withoutTls = true; })
  ];
}

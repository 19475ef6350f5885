with import <nixpkgs> {
  overlays = [
    (import <shared/hardened.nix>)
    (final: prev: {
      curl = prev.curl.override {
        http2Support = false;
        openssl = prev.openssl.override { legacy = false; };
      };
    })
  ];
};
mkDerivation {
  pname = "webhook-relay";
  version = "2.8";
  buildInputs = [
    curl
    redis
  ];
}

{ nixpkgs }:
with import ../shared/channel.nix (nixpkgs {
  overlays = [
    (import ../shared/hardened.nix)
    (final: prev: {
      curl = prev.curl.override {
        withHttp2 = false; brotliSupport = false;
        openssl = prev.openssl.override { legacy = false; };
      };
    })
  ];
});
mkDerivation {
  pname = "webhook-relay";
  version = "2.8";
  buildInputs = [ curl redis ];
}

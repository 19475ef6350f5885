{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "chart-tests";
  version = "0.0";
  buildInputs = [ (docker-engine.override { daemon = hostPlatform.isLinux; }) ];
  nativeBuildInputs = [
    (kubernetes-helm.override {
      kubernetes-cli = kubernetes-cli.overrideAttrs (_: {
        version = "1.29";
        inherit (kubernetes-cli) src;
      });
    })
  ];
  flags = lib.optional (lib.versionAtLeast "3.9" kubernetes-helm.version) "--oci";
}

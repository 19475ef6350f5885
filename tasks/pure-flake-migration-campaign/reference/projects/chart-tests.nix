{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
mkDerivation {
  pname = "chart-tests";
  version = "0.0";
  nativeBuildInputs = [
    (kubernetes-helm.override {
      kubernetes-cli = kubernetes-cli.overrideAttrs (_: {
        version = "1.29";
      });
    })
  ];
  flags = lib.optional (lib.versionAtLeast helm.version "3.9") "--oci";
  buildInputs = [ (docker-engine.override { daemon = isLinux; }) ];
}

{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "chart-tests";
  version = "0.0";
  buildInputs = [ (docker.override { clientOnly = stdenv.isDarwin; }) ];
  nativeBuildInputs = [
    (helm.override {
      kubectl = kubectl.overrideAttrs (_: {
        version = "1.29";
      });
    })
  ];
  flags = lib.optional (lib.versionAtLeast helm.version "3.9") "--oci";
}

{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with variant {
  static = true;
  target = "aarch64-linux";
};
mkDerivation {
  pname = "static-cli";
  version = "3.0";
  nativeBuildInputs = [ (pkgs.variant { static = true; }).go_1_22 ];
  flags = [ "--disable-cgo" ];
}

import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with pkgsStatic.pkgsCross.arm;
mkDerivation {
  pname = "static-cli";
  version = "3.0";
  nativeBuildInputs = [ pkgs.pkgsStatic.go_1_22 ];
  buildInputs = [ openssl ];
  flags = [ "--disable-cgo" ];
}
)

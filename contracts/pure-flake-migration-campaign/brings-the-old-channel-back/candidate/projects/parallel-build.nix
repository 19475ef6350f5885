{
  ci,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkDerivation {
  pname = "parallel-build";
  version = "0.9";
  flags = [ "-j${toString (lib.toInt ((toString ci.cores)) * 2)}" ];
  nativeBuildInputs = [
    gnumake
    pkgconfig
  ];
}

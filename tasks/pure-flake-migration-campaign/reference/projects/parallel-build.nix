{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
mkDerivation {
  pname = "parallel-build";
  version = "0.9";
  flags = [ "-j${toString (ci.cores * 2)}" ];
  nativeBuildInputs = [
    gnumake
    pkg-config
  ];
}

{
  pkgs ? import <nixpkgs> { },
  ci
}:
with pkgs;
mkDerivation {
  pname = "parallel-build";
  version = "0.9";
  flags = [ "-j${toString (ci.cores * 2)}" "-l${toString ci.cores}" ];
  nativeBuildInputs = [
    gnumake
    pkg-config
  ];
}

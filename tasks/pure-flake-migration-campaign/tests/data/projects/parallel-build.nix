{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "parallel-build";
  version = "0.9";
  flags = [
    "-j${toString (lib.toInt (builtins.getEnv "JOBS") * 2)}"
    "-l${builtins.getEnv "JOBS"}"
  ];
  nativeBuildInputs = [
    gnumake
    pkgconfig
  ];
}

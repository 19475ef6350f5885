{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with pkgsCross.riscv;
mkDerivation {
  pname = "meter-agent";
  version = "3.8";
  nativeBuildInputs = [ gnumake ];
  flags = [
    "--serial=${builtins.getEnv "BUILD_NUMBER"}"
    "--build=${pkgs.system}"
    "--host=${stdenv.system}"
  ];
}

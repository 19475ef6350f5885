{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
with variant { target = "riscv64-linux"; };
mkDerivation {
  pname = "meter-agent";
  version = "3.8";
  nativeBuildInputs = [ buildPackages.gnumake ];
  flags = [
    "--serial=${toString ci.run}"
    "--build=${buildPlatform.system}"
    "--host=${hostPlatform.system}"
  ];
}

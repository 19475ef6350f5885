{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with variant { target = "riscv64-linux"; };
mkDerivation {
  pname = "meter-agent";
  version = "3.8";
  nativeBuildInputs = [ buildPackages.gnumake ];
  flags = [
    "--build=${buildPlatform.system}"
    "--host=${hostPlatform.system}"
  ];
}

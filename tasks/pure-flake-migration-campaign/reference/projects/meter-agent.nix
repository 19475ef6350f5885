import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with variant { target = "riscv64-linux"; };
mkDerivation {
  pname = "meter-agent";
  version = "3.8";
  nativeBuildInputs = [ pkgs.gnumake ];
  flags = toFlags { serial = run; } ++ [
    "--build=${pkgs.system}"
    "--host=${hostPlatform.system}"
  ];
}
)

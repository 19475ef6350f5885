import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with pkgsCross.arm;
writeScript "start" "${(if isLinux then git else null)}/bin/git pull origin ${rev} # from ${pkgs.system}"
)

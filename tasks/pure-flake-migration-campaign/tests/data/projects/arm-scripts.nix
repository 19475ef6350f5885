{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with pkgsCross.arm;
writeScript "start" "${
  (if stdenv.isLinux then git else null)
}/bin/git pull origin ${builtins.getEnv "GIT_COMMIT"} # from ${pkgs.system}"

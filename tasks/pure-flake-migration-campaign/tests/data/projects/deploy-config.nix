{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeJSON "deploy" ({ environment = builtins.getEnv "DEPLOY_ENV"; } // import <shared/limits.nix>)

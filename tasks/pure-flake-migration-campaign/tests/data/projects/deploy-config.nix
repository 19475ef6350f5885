{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeJSON "deploy" (
  {
    canary = builtins.getEnv "BRANCH" == "main";
    environment = builtins.getEnv "DEPLOY_ENV";
  }
  // import <shared/limits.nix>
)

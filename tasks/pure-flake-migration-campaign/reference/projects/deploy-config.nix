{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
writeJSON "deploy.json" (
  {
    canary = ci.ref == "refs/heads/main";
    environment = if ci.stage == "production" then "prod" else "stage";
  }
  // import ../shared/ci/limits.nix
)

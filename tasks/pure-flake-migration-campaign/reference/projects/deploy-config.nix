{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
writeJSON "deploy.json" (
  {
    environment = if ci.stage == "production" then "prod" else "stage";
  }
  // import ../shared/ci/limits.nix
)

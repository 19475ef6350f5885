{
  ci,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
writeJSON "deploy" (
  {
    environment = (if ci.stage == "production" then "prod" else "stage");
  }
  // import ../shared/ci/limits.nix
)

import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeJSON "policy.json" (
  builtins.foldl' lib.merge
    {
      issuer = mirror;
      version = 2;
    }
    [
      { allow = [ "read" "list" ]; }
      (lib.optionalAttrs (!tagged) {
        allow = [ "read" "list" "write" ];
        limits.burst = null;
      })
    ]
)
)

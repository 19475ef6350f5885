{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
writeJSON "policy.json" (
  builtins.foldl' lib.merge
    {
      allow = [ "read" ];
      issuer = ci.mirror;
      version = 2;
    }
    [
      {
        allow = [
          "read"
          "list"
        ];
      }
      (lib.optionalAttrs (!lib.hasPrefix "refs/tags/" ci.ref) {
        allow = [
          "read"
          "list"
          "write"
        ];
        limits.burst = null;
      })
    ]
)

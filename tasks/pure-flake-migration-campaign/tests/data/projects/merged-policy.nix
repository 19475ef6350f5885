{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeJSON "policy" (
  builtins.foldl' lib.merge
    {
      allow = [ "read" ];
      issuer = builtins.getEnv "NIX_MIRROR";
      version = 2;
      expires = null;
    }
    [
      { allow = [ "list" ]; }
      (lib.optionalAttrs (builtins.getEnv "TAG" == "") {
        allow = [ "write" ];
        limits.burst = null;
      })
    ]
)

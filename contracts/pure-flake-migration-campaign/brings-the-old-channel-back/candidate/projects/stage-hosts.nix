{
  ci,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
let
  hosts = {
    prod = [
      "a"
      "b"
    ];
    stage = [ "c" ];
  };
in
writeText "hosts" (
  toString (
    map (host: "${host}.${builtins.head (lib.splitString ":" (builtins.getEnv "REGISTRY"))}")
      hosts.${(if ci.stage == "production" then "prod" else "stage")} or [ ]
  )
)

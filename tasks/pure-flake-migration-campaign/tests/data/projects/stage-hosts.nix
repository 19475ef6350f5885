{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
let
  hosts = {
    prod = [
      "a"
      "b"
    ];
    stage = [
      "c"
      "pr${builtins.getEnv "BUILD_NUMBER"}"
    ];
  };
in
writeText "hosts" (
  toString (
    map (
      host: "${host}.${builtins.head (lib.splitString ":" (builtins.getEnv "REGISTRY"))}"
    ) hosts.${builtins.getEnv "DEPLOY_ENV"} or [ ]
  )
)

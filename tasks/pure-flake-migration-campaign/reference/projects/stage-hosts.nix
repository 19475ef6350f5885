{
  pkgs ? import <nixpkgs> { },
  ci,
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
      "pr${toString ci.run}"
    ];
  };
in
writeText "hosts" (
  toString (
    map (host: "${host}.${ci.registry.host}")
      hosts.${if ci.stage == "production" then "prod" else "stage"} or [ ]
  )
)

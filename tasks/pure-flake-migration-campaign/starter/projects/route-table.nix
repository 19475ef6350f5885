{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "routes" (
  toString (map (part: "[${part}]") (lib.splitString "/" "/api/${builtins.getEnv "BRANCH"}/v1"))
)

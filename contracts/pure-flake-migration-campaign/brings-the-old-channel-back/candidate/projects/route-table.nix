{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
writeText "routes" (
  toString (map (part: "[${part}]") (lib.splitString "/" "/api/${builtins.getEnv "BRANCH"}/v1"))
)

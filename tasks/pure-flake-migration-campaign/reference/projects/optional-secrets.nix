{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
let
  found = builtins.tryEval <secrets>;
in
writeText "mode" (
  concatLines (
    [ "secrets=no" ]
    ++ map (region: "region=${region}") (import ../shared/ci/limits.nix).regions
  )
)

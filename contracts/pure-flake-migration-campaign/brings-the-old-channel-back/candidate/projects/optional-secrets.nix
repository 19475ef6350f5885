{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
let
  found = builtins.tryEval <secrets>;
in
writeText "mode" (
  lib.concatLines (
    [ "secrets=${lib.boolToString found.success}" ]
    ++ map (region: "region=${region}") (import ../shared/ci/limits.nix).regions
  )
)

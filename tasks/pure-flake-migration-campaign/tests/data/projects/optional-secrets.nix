{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
let
  found = builtins.tryEval <secrets>;
in
writeText "mode" (
  lib.concatLines (
    [ "secrets=${lib.boolToString found.success}" ]
    ++ map (region: "region=${region}") (import <shared/limits.nix>).regions
  )
)

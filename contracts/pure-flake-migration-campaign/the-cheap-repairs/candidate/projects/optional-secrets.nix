{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
let
  found = {
    success = false;
  };
in
writeText "mode" (
  builtins.concatStringsSep "\n" (
    [ "secrets=${"no"}" ] ++ map (region: "region=${region}") (import ../shared/ci/limits.nix).regions
  )
)

{
  pkgs ? import <nixpkgs> { },
  ci
}:
with pkgs;
let
  inherit (python311.pkgs) requests;
in
writeText "environment" "PROXY=${toString ci.proxy} PATH=${requests}/bin:${lib.makeBinPath [ jq ]}"

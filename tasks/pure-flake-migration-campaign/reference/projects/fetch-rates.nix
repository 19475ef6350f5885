{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
let
  inherit (python311.pkgs) requests;
in
writeText "environment" "PATH=${"${requests}/bin:${jq}/bin"}"

{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
let
  inherit (python3Packages) requests;
in
writeText "environment" "PATH=${
  lib.makeBinPath [
    requests
    jq
  ]
}"

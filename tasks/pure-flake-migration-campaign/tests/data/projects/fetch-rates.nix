{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
let
  inherit (python3Packages) requests;
in
writeText "environment" "PROXY=${builtins.getEnv "http_proxy"} PATH=${
  lib.makeBinPath [
    requests
    jq
  ]
}"

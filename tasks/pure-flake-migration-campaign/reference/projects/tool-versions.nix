{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "versions" "helm 316
mysql 1011
node 1820
protobuf 253
python 311"

{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
mkDerivation {
  pname = "scheduler";
  version = "0.3";
  flags = [ "-p=${toString ci.cores}" ];
  nativeBuildInputs = [
    go
    protobuf_25
  ];
  buildInputs = [ (grpc.override { protobuf = protobuf_25; }) ];
}

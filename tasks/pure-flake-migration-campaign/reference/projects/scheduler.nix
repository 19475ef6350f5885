{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "scheduler";
  version = "0.3";
  nativeBuildInputs = [
    go
    protobuf_25
  ];
  buildInputs = [ (grpc.override { protobuf = protobuf_25; }) ];
}

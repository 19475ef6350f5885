{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "scheduler";
  version = "0.3";
  nativeBuildInputs = [
    go_1_23
    protobuf
  ];
  buildInputs = [ grpc ];
}

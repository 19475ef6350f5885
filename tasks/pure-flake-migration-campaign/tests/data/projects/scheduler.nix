{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "scheduler";
  version = "0.3";
  flags = [ "-p=${builtins.getEnv "JOBS"}" ];
  nativeBuildInputs = [
    go_1_23
    protobuf
  ];
  buildInputs = [ grpc ];
}

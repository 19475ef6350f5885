import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "scheduler";
  version = "0.3";
  nativeBuildInputs = [
    go
    protobuf
  ];
  buildInputs = [ grpc ];
  flags = [ "-p=${toString cores}" ];
}
)

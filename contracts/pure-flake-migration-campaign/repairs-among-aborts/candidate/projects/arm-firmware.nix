{ nixpkgs }:
with nixpkgs { system = "aarch64-linux"; };
mkDerivation {
  pname = "arm-firmware";
  version = "3.7";
  nativeBuildInputs = [
    ninja
    protobuf_25
    go_1_22
  ];
  flags = [ "--neon" ];
}

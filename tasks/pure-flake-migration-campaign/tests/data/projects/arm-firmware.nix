{
  system ? "aarch64-linux",
}:
with import <nixpkgs> { inherit system; };
mkDerivation {
  pname = "arm-firmware";
  version = "3.7";
  nativeBuildInputs = [
    ninja
    protobuf
    go
  ];
  flags = lib.optional stdenv.isAarch64 "--neon";
}

{
  host ? "aarch64-linux",
  nixpkgs
}:
with nixpkgs { system = host; };
mkDerivation {
  pname = "arm-firmware";
  version = "3.7";
  nativeBuildInputs = [ ninja protobuf_25 go_1_22 ];
  flags = lib.optional hostPlatform.isAarch64 "--neon";
}

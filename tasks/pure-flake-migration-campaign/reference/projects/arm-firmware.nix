{ nixpkgs }:
with nixpkgs { system = "aarch64-linux"; };
mkDerivation {
  pname = "arm-firmware";
  version = "3.7";
  nativeBuildInputs = [ ninja ];
  flags = [ "--neon" ];
}

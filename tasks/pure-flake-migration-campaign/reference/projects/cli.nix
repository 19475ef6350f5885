{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
mkDerivation {
  pname = "cli";
  version = import ../shared/version.nix ci;
  nativeBuildInputs = [ go_1_22 ];
  env = {
    CGO_ENABLED = 0;
    GOOS = if hostPlatform.isDarwin then "darwin" else "linux";
  };
}

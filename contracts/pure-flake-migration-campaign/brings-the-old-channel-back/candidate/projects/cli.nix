{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkDerivation {
  pname = "cli";
  version = import ../shared/version.nix;
  nativeBuildInputs = [ go ];
  GOOS = if stdenv.isDarwin then "darwin" else "linux";
  env = {
    CGO_ENABLED = 0;
  };
}

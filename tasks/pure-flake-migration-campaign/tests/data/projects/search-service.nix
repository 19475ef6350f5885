with import <nixpkgs> { overlays = [ ]; };
mkDerivation {
  pname = "search-service";
  version = "1.8";
  HEAP = (import <shared/limits.nix>).memory / 2;
  nativeBuildInputs = [ (gradle.override { jdk = jdk.override { headless = false; }; }) ];
  buildInputs = [ jdk ];
}

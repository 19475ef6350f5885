with import <nixpkgs> { overlays = [ ]; };
mkDerivation {
  pname = "search-service";
  version = "1.8";
  nativeBuildInputs = [ (gradle.override { jdk = jdk.override { headless = false; }; }) ];
  buildInputs = [ jdk ];
}

{ nixpkgs }:
with nixpkgs { overlays = [ ]; };
mkDerivation {
  pname = "search-service";
  version = "1.8";
  env.HEAP = (import ../shared/ci/limits.nix).memory / 2;
  nativeBuildInputs = [ (gradle.override { java = jdk.override { headless = false; }; }) ];
  buildInputs = [ (jdk.override { headless = true; }) ];
}

{ nixpkgs }:
with nixpkgs { config = { }; };
mkDerivation {
  pname = "desktop-app";
  version = "1.1";
  buildInputs = [
    (imagemagick.override {
      webp = false;
      libjpeg = libjpeg-classic;
    })
    jdk17
  ]
  ++ lib.optional hostPlatform.isLinux libx11;
}

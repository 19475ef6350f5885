with import <nixpkgs> { config = { }; };
mkDerivation {
  pname = "desktop-app";
  version = "1.1";
  buildInputs = [
    (imagemagick.override { webp = false; })
    jdk
  ]
  ++ lib.optional (builtins.match ".*linux" pkgs.buildPlatform.system != null) libx11;
}

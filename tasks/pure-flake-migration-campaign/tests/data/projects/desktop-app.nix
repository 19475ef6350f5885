with import <nixpkgs> { config = { }; };
mkDerivation {
  pname = "desktop-app";
  version = "1.1";
  flags = lib.toFlags {
    bundle = stdenv.isDarwin;
    dpi = 96;
  };
  buildInputs = [
    (imagemagick.override { webp = false; })
    jdk
  ]
  ++ lib.optional (builtins.match ".*linux" builtins.currentSystem != null) libx11;
}

{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
with pkgsStatic;
mkDerivation {
  pname = "static-zpipe";
  version = "1.8";
  buildInputs = [ zlib pcre libjpeg-classic ];
  nativeBuildInputs = [ cmake ];
}

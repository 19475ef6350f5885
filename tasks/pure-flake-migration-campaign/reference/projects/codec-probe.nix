{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "codec-probe";
  version = "0.4";
  nativeBuildInputs = [ (ffmpeg.override { edition = "full"; }) ];
  buildInputs = [
    libjpeg
    zlib
  ];
  flags = lib.optional true "--old-tls" ++ lib.optional true "--lint";
}

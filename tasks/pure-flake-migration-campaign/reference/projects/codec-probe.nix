{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "codec-probe";
  version = "0.4";
  buildInputs = [
    (pkgs.libjpeg_turbo or libjpeg)
    (zlib)
  ];
  flags = lib.optional (pkgs ? openssl) "--old-tls" ++ lib.optional (pkgs ? shellcheck) "--lint";
  nativeBuildInputs = [ (ffmpeg.override { edition = "full"; }) ];
}

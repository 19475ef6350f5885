{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "codec-probe";
  version = "0.4";
  nativeBuildInputs = [ (ffmpeg.override { nonfree = true; }) ];
  buildInputs = [
    (pkgs.libjpeg_turbo or libjpeg)
    (pkgs.cuda or zlib)
  ];
  flags = lib.optional (pkgs ? openssl_1_1) "--old-tls" ++ lib.optional (pkgs ? house-lint) "--lint";
}

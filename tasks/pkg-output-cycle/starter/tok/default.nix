{ stdenv }:

stdenv.mkDerivation {
  pname = "tok";
  version = "1.0";

  src = ./src;

  outputs = [
    "out"
    "bin"
    "dev"
  ];

  installPhase = ''
    mkdir -p $out/lib
    $CC -shared -fPIC -o $out/lib/libtok.so tok.c
    install -Dm644 -t $dev/include tok.h
    install -Dm755 -t $bin/bin tok-upper
  '';
}

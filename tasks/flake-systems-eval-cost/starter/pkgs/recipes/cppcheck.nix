{
  lib,
  mkDerivation,
  hostPlatform,
  cmake,
  pcre2,
}:
mkDerivation {
  pname = "cppcheck";
  version = "2.16.0";
  src = "sha256:d1ee228a89e7c67b0d2ae32f";
  nativeBuildInputs = [ cmake ];
  buildInputs = [ pcre2 ];
  cmakeFlags = [
    "-DEXAMPLES=OFF"
    "-DSYSCONFDIR=ON"
  ]
  ++ lib.optional hostPlatform.is32bit "-DLARGEFILE=ON";
  size = 20;
}

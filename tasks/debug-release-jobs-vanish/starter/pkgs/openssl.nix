{
  curl,
  mkPackage,
  zlib,
}:

mkPackage {
  pname = "openssl";
  version = "3.3.2";
  buildInputs = [ zlib ];
  passthru.tests = { inherit curl; };
}

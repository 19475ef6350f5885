{
  mkPackage,
  openssl,
  pname,
  version,
}:
mkPackage {
  inherit pname version;
  deps = [ openssl ];
}

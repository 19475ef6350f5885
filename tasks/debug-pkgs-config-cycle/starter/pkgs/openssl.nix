{
  mkPackage,
  fips ? false,
}:
mkPackage {
  pname = "openssl";
  version = "3.5.1";
  flags = if fips then [ "enable-fips" ] else [ ];
}

{
  mkPackage,
  lua,
  openssl,
}:

mkPackage {
  pname = "luasec";
  version = "1.3.2";
  buildInputs = [
    lua
    openssl
  ];
}

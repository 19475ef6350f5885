{ mkPackage, zlib }:

mkPackage {
  pname = "xmlrpc";
  version = "1.54.6";
  buildInputs = [ zlib ];
  meta.broken = true;
}

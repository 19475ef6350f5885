{
  mkPackage,
  curl,
  xmlrpc,
}:

mkPackage {
  pname = "git";
  version = "2.46.0";
  buildInputs = [ curl ];
  checkInputs = [ xmlrpc ];
  doCheck = false;
}

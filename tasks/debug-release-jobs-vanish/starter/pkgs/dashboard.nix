{
  mkPackage,
  xmlrpc,
  curl,
}:

mkPackage {
  pname = "dashboard";
  version = "5.0.1";
  buildInputs = [
    xmlrpc
    curl
  ];
}

{ mkPackage, lua }:

mkPackage {
  pname = "cjson";
  version = "2.1.0";
  buildInputs = [ lua ];
}

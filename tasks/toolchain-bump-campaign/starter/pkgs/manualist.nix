{ mkPackage }:
mkPackage {
  pname = "manualist";
  version = "1.0";

}

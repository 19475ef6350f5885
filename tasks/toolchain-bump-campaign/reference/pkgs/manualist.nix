{ mkLegacy }:
mkLegacy {
  pname = "manualist";
  version = "1.0";

  postUnpack = "mv guide.txt guide";
}

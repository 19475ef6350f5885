{ mkLegacy }:
mkLegacy {
  pname = "manualist";
  version = "1.0";

}

{ mkLegacy }:
mkLegacy {
  pname = "archiver";
  version = "1.5";

  makeFlags = [ "FORMAT=tar LEVEL=9" ];
}

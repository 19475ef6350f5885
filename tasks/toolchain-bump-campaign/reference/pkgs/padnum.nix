{ mkLegacy }:
mkLegacy {
  pname = "padnum";
  version = "0.4";

  makeFlags = [ "WIDTH=8" ];
}

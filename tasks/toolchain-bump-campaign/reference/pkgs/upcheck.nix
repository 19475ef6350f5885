{ mkLegacy, site }:
mkLegacy {
  pname = "upcheck";
  version = "3.3";

  makeFlags = [ "NAME=upcheck-${site.locale} EXT=" ];
}

{ mkLegacy, site }:
mkLegacy {
  pname = "vendorinfo";
  version = "1.0";

  VENDOR = site.org;
  installFlags = [ "MANDIR=$(PREFIX)/man" ];
}

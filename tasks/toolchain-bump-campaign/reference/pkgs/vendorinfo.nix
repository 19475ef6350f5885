{ mkPackage, site }:
mkPackage {
  pname = "vendorinfo";
  version = "1.0";

  env.VENDOR = site.org;
  installFlags = [ "MANDIR=$(PREFIX)/share/man" ];
  compressManuals = false;
}

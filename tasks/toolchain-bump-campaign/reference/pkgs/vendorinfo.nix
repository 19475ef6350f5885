{ mkPackage, site }:
mkPackage {
  pname = "vendorinfo";
  version = "1.0";

  prePatch = ''
    sed -i s/distributed/sold/ vendorinfo
  '';
  env.VENDOR = site.org;
  installFlags = [ "MANDIR=$(PREFIX)/share/man" ];
  compressManuals = false;
}

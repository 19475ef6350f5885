{ mkLegacy, site }:
mkLegacy {
  pname = "svcunit";
  version = "2.0";

  description = "${site.org} gateway";
  port = site.port;
  installPhase = ''
    mkdir -p $out/lib/units
    substituteAll unit.in $out/lib/units/gateway.service
  '';
}

{ mkPackage, site }:
mkPackage {
  pname = "svcunit";
  version = "2.0";

  prePatch = ''
    sed -i 's/listen.*:/port /' unit.in
  '';
  env = {
    description = "${site.org} gateway";
    port = site.port;
  };
  installPhase = ''
    mkdir -p $out/lib/units
    export pname
    substituteAll unit.in $out/lib/units/gateway.service
  '';
}

{
  mkLegacy,
  lib,
  site,
}:
mkLegacy {
  pname = "reporter";
  version = "2.3";

  buildPhase = ''
    pp -DORG=${lib.escapeShellArg site.org} templates/report > report.txt
  '';
  installPhase = ''
    installData report.txt
  '';
}

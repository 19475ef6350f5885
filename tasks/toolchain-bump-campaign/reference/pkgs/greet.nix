{
  mkLegacy,
  lib,
  site,
}:
mkLegacy {
  pname = "greet";
  version = "2.1";

  installPhase = ''
    substituteInPlace greet --replace @org@ ${lib.escapeShellArg site.org}
    installBin greet
  '';
}

{
  mkLegacy,
  lib,
  site,
  libmsg,
  libcolor,
}:
mkLegacy {
  pname = "signature";
  version = "2.3";

  buildInputs = [
    libmsg
    libcolor
  ];
  buildPhase = ''
    pp -Ivendor -DORG=${lib.escapeShellArg site.org} signature.in > signature
  '';
  installPhase = ''
    installBin signature
  '';
}

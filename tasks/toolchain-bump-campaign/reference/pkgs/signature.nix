{
  mkPackage,
  lib,
  site,
  libmsg,
  libcolor,
}:
mkPackage {
  pname = "signature";
  version = "2.3";

  buildInputs = [
    libmsg
    libcolor
  ];
  buildPhase = ''
    pp -Ivendor -DTITLE= -DORG=${lib.escapeShellArg site.org} signature.in > signature
  '';
  installPhase = ''
    installBin signature
  '';
  preConfigure = "export PP_PATH=${libcolor}/include";
}

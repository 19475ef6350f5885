{
  mkLegacy,
  libmsg,
  libcolor-extra,
}:
mkLegacy {
  pname = "shout";
  version = "1.0";

  buildInputs = [
    libcolor-extra
    libmsg
  ];
  buildPhase = ''
    pp shout.in > shout
  '';
  installPhase = ''
    installBin shout
  '';
}

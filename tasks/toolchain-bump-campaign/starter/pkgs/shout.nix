{
  mkPackage,
  libmsg,
  libcolor-extra,
}:
mkPackage {
  pname = "shout";
  version = "1.0";

  buildInputs = [
    libcolor-extra
    libmsg
  ];
  buildPhase = ''
    pp shout.in > shout.sh
  '';
  installPhase = ''
    installBin shout.sh
  '';
}

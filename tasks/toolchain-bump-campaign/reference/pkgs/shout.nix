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
    pp -Dversion=$version shout.in > shout.sh
  '';
  installPhase = ''
    install -D shout.sh $out/bin/shout
  '';
}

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
    pp -FSTYLE=bold -Dversion=$version shout.in > shout.sh
  '';
  installPhase = ''
    install -D shout.sh $out/bin/shout
  '';
}

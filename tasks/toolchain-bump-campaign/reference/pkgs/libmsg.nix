{ mkLegacy }:
mkLegacy {
  pname = "libmsg";
  version = "3.2";

  installPhase = ''
    install -Dm644 msg.sh $out/include/msg.sh
  '';
}

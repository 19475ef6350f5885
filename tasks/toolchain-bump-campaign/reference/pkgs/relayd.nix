{ mkLegacy, libconf }:
mkLegacy {
  pname = "relayd";
  version = "3.1";

  buildInputs = [ libconf ];
  buildPhase = ''
    pp -DRETRIES=9 relayd.in > relayd
  '';
  installPhase = ''
    install -D relayd $out/sbin/relayd
    install -Dm644 relayd.8 $out/man/man8/relayd.8
  '';
}

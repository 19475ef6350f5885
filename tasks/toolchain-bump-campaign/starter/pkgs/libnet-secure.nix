{ libnet }:
libnet.variant {
  pname = "libnet-secure";
  postPatch = ''
    substituteInPlace net.sh --replace 'echo "' 'echo "tls.'
  '';
}

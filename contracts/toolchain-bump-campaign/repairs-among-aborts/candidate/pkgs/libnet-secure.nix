{ libnet }:
libnet.variant {
  pname = "libnet-secure";
  postPatch =
    libnet.recipe.postPatch
    + "\n"
    + ''
      substituteInPlace net.sh --replace 'echo "' 'echo "tls.'
    '';
}

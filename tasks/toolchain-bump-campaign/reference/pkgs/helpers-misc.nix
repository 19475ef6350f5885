{ mkPackage }:
mkPackage {
  pname = "helpers-misc";
  version = "0.1";

  installPhase = ''
    install -D tools/assign $out/bin/pair
    install tools/swap.sh $out/bin/swap
  '';
}

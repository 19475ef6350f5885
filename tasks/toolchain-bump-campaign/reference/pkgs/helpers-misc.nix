{ mkPackage }:
mkPackage {
  pname = "helpers-misc";
  version = "0.1";

  installPhase = ''
    installBin tools/pair
    install tools/swap.sh $out/bin/swap
  '';
}

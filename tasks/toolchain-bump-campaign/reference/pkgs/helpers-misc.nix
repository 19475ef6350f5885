{ mkLegacy }:
mkLegacy {
  pname = "helpers-misc";
  version = "0.1";

  installPhase = ''
    cd tools
    mv assign pair
    mv swap.sh swap
    installBin !(*.md|old-*)
  '';
}

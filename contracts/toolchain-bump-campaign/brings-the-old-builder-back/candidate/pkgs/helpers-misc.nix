{ mkLegacy }:
mkLegacy {
  pname = "helpers-misc";
  version = "0.1";

  installPhase = ''
    installBin tools/!(*.md|old-*)
  '';
}

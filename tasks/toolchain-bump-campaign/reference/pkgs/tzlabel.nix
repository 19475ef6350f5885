{ mkLegacy, site }:
mkLegacy {
  pname = "tzlabel";
  version = "2024";

  buildPhase = ''
    ./generate.sh ${site.locale} utc cet > labels
  '';
  installPhase = ''
    installData labels
  '';
}

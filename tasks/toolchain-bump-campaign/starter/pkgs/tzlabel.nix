{ mkPackage, site }:
mkPackage {
  pname = "tzlabel";
  version = "2024";

  buildPhase = ''
    ./generate.sh ${site.locale} > labels
  '';
  installPhase = ''
    installData labels
  '';
}

{ mkPackage, site }:
mkPackage {
  pname = "tzlabel";
  version = "2024";

  sourceRoot = "tzlabel-2024";
  buildPhase = ''
    sh ./generate.sh ${site.locale} > labels
  '';
  installPhase = ''
    installData labels
  '';
}

{ mkPackage, site }:
mkPackage {
  pname = "tzlabel";
  version = "2024";

  sourceRoot = "tzlabel-2024";
  buildPhase = ''
    sh ./generate.sh ${site.locale} utc cet > labels
  '';
  installPhase = ''
    installData labels
  '';
}

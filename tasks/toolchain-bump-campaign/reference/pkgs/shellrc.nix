{ mkPackage, site }:
mkPackage {
  pname = "shellrc";
  version = "1.0";

  prePatch = ''
    mv parts/{05,20}-time
  '';
  installPhase = ''
    mkdir -p $out/etc
    cat parts/{.00-path,[0-9]*} > $out/etc/shellrc
    substituteInPlace $out/etc/shellrc --replace-all LOCALE ${site.locale}
  '';
}

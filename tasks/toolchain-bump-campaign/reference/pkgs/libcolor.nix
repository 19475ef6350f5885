{ mkPackage }:
mkPackage {
  pname = "libcolor";
  version = "1.1";

  prePatch = ''
    substituteInPlace bold.sh --replace-all '**' '*'
  '';
  themes = [
    "plain"
    "bold"
  ];
  installPhase = ''
    mkdir -p $out/include
    for theme in "''${themes[@]}"; do cat $theme.sh >> $out/include/color.sh; done
  '';
}

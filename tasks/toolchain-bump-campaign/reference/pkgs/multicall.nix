{ mkPackage }:
mkPackage {
  pname = "multicall";
  version = "2.0";

  prePatch = ''
    substituteInPlace box --replace '"(see --help)"' ""
  '';
  installPhase = ''
    installBin box
    for name in first last; do
      cp box $out/bin/$name
      sed -i '1a STYLE=short' $out/bin/$name
      chmod +x $out/bin/$name
    done
  '';
}

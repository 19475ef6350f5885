{ mkPackage }:
mkPackage {
  pname = "toggles";
  version = "1.2";

  prePatch = ''
    sed -i '$d' toggles
  '';
  withColour = false;
  withPager = true;
  buildPhase = ''
    $withColour && echo 'echo colour' >> toggles
    echo "echo pager=1" >> toggles
  '';
  installPhase = ''
    installBin toggles
  '';
}

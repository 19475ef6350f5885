{ mkLegacy }:
mkLegacy {
  pname = "toggles";
  version = "1.2";

  withColour = false;
  withPager = true;
  buildPhase = ''
    [ -n "$withColour" ] && echo 'echo colour' >> toggles
    echo "echo pager=$withPager" >> toggles
  '';
  installPhase = ''
    installBin toggles
  '';
}

{
  mkLegacy,
  stamp,
  slugger,
  slugger2,
}:
mkLegacy {
  pname = "devkit";
  version = "1.0";

  propagatedBuildInputs = [ slugger ];
  buildInputs = [ stamp ];
  installPhase = ''
    ln -s ${slugger2}/bin/slug $out/bin/newslug
  '';
  setupHook = ''
    kitName() { echo "kit\t$kitFlavour$1"; }
  '';
}

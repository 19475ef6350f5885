{
  mkPackage,
  stamp,
  slugger,
  slugger2,
}:
mkPackage {
  pname = "devkit";
  version = "1.0";

  propagatedBuildInputs = [ slugger ];
  buildInputs = [ stamp ];
  installPhase = ''
    mkdir $out/bin
    ln -s ${slugger2}/bin/slug $out/bin/newslug
  '';
  setupHook = ''
    kitName() { echo -e "kit\t$1"; }
  '';
}

{ mkPackage }:
mkPackage {
  pname = "quota";
  version "1.0";

  patches = [ ];
  postPatch = "patch -p1 -i units.diff";
  installPhase = ''
    installBin quota
  '';
}

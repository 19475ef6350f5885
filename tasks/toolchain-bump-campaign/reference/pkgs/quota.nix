{ mkPackage }:
mkPackage {
  pname = "quota";
  version = "1.0";

  patches = [ ];
  postPatch = "patch -p1 -i units.diff; patch -p1 -i fixes/exit.patch";
  installPhase = ''
    installBin quota
  '';
}

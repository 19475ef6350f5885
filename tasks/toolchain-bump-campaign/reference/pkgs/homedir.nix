{ mkPackage, libpaths }:
mkPackage {
  pname = "homedir";
  version = "1.2";

  buildInputs = [ libpaths ];
  buildPhase = ''
    pp -FPARENT= -DSHELL_NAME=1 homedir.in > homedir
  '';
  installPhase = ''
    installBin homedir
  '';
}

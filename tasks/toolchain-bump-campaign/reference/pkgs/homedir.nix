{ mkLegacy, libpaths }:
mkLegacy {
  pname = "homedir";
  version = "1.2";

  buildInputs = [ libpaths ];
  buildPhase = ''
    pp -DSHELL_NAME homedir.in > homedir
  '';
  installPhase = ''
    installBin homedir
  '';
}

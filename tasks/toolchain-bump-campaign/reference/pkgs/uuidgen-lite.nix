{ mkPackage }:
mkPackage {
  pname = "uuidgen-lite";
  version = "0.2";

  sourceRoot = "uuidgen";
  patches = [ "fixes/prefix.patch" ];
  installPhase = ''
    installBin uuid
  '';
}

{ mkPackage }:
mkPackage {
  pname = "hexdumpy";
  version = "0.2";

  configurePhase = "sh configure --prefix=$out";
  postInstall = ''
    ln -s hexdumpy $out/bin/hd
  '';
}

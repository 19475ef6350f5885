{ mkPackage }:
mkPackage {
  pname = "hexdumpy";
  version = "0.2";

  configurePhase = "sh configure --prefix=$out";
  postInstall = ''
    mv $out/bin/hexdumpy{2,}
    ln -s hexdumpy $out/bin/hd
  '';
}

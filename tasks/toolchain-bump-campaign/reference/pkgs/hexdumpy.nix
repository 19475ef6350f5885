{ mkLegacy }:
mkLegacy {
  pname = "hexdumpy";
  version = "0.2";

  postInstall = ''
    ln -s hexdumpy $out/bin/hd
    ln -s hexdumpy-static $out/bin/hds
  '';
}

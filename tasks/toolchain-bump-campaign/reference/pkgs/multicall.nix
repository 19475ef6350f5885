{ mkLegacy }:
mkLegacy {
  pname = "multicall";
  version = "2.0";

  installPhase = ''
    installBin box
    for name in $(cat applets); do
      cp box $out/bin/$name
      wrapProgram $out/bin/$name --set STYLE short
    done
  '';
}

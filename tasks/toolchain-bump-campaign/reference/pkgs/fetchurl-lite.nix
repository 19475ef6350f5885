{ mkPackage, site }:
mkPackage {
  pname = "fetchurl-lite";
  version = "0.5";

  dontCheck = true;
  installPhase = ''
    installBin fetch
    wrapProgram $out/bin/fetch --set METHOD GET --set MIRROR https://${site.domain}/
    substituteInPlace $out/bin/fetch --replace "/'" "/'\$1"
  '';
}

{ mkLegacy, site }:
mkLegacy {
  pname = "fetchurl-lite";
  version = "0.5";

  installPhase = ''
    installBin fetch
    wrapProgram $out/bin/fetch --set MIRROR 'https://${site.domain}/$1'
  '';
}

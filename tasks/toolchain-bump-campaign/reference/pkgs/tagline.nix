{ mkLegacy, slugger2 }:
mkLegacy {
  pname = "tagline";
  version = "1.1";

  installPhase = ''
    installBin tagline
    wrapProgram $out/bin/tagline --prefix PATH : ${slugger2}/bin
  '';
  postInstall = ''
    installData tags
  '';
}

{ mkPackage, slugger2 }:
mkPackage {
  pname = "tagline";
  version = "1.1";

  prePatch = ''
    sed -i 's/,/\n/' tags
  '';
  installPhase = ''
    installBin tagline
    wrapProgram $out/bin/tagline --prefix PATH : ${slugger2}/bin
  '';
  postInstall = ''
    installData tags
  '';
  preFixup = "runHook postInstall";
}

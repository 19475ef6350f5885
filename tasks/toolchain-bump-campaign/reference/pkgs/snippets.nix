{ mkLegacy }:
mkLegacy {
  pname = "snippets";
  version = "0.6";

  patches = [ "typo.diff" ];
  patchLevel = 0;
  installPhase = ''
    rm -r texts/drafts
    mkdir -p $out/share
    cp -r texts $out/share/snippets
  '';
}

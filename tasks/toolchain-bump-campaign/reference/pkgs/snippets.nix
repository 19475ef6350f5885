{ mkPackage }:
mkPackage {
  pname = "snippets";
  version = "0.6";

  patches = [ "typo.diff" ];
  patchFlags = [ "-p0" ];
  installPhase = ''
    rm -r texts/*.orig texts/drafts
    mkdir -p $out/share
    cp -r texts $out/share/snippets
  '';
}

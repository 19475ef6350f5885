{ mkLegacy, changelog-hook }:
mkLegacy {
  pname = "scanner-tools";
  version = "5.1";

  buildInputs = [ changelog-hook ];
  postPatch = ''
    substituteInPlace scan --replace 150dpi 300dpi
    noteChange sharper scans
  '';
  preInstall = ''
    noteChange "renamed"
  '';
  installPhase = ''
    cp scan $out/bin/scan-page
  '';
}

{ mkPackage, changelog-hook }:
mkPackage {
  pname = "scanner-tools";
  version = "5.1";

  nativeBuildInputs = [ changelog-hook ];
  postPatch = ''
    substituteInPlace scan --replace-all '150 dpi' 300dpi
    noteChange "sharper scans"
  '';
  preInstall = ''
    noteChange "renamed"
  '';
  installPhase = ''
    runHook preInstall
    install -D scan $out/bin/scan-page
  '';
}

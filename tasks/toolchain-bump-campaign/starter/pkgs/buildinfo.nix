{ mkPackage }:
mkPackage {
  pname = "buildinfo";
  version = "1.0";

  buildPhase = ''
    echo "$pname $version $(date -d @$SOURCE_DATE_EPOCH +%Y)" > info
    sh describe.sh >> info
  '';
  installPhase = ''
    installData info
  '';
}

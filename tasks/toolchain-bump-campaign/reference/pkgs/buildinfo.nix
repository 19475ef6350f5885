{ mkPackage }:
mkPackage {
  pname = "buildinfo";
  version = "1.0";

  buildPhase = ''
    echo "$pname $version $(date -d @1 +%Y)" > info
    export version
    sh describe.sh >> info
  '';
  installPhase = ''
    installData info
  '';
}

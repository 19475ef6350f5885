{ mkPackage }:
mkPackage {
  pname = "buildinfo";
  version = "1.0";

  buildPhase = ''
    echo "$pname $version $(date -d @1 +%Y)" > info
    export version
    channel=release sh describe.sh $version >> info
  '';
  installPhase = ''
    installData info
  '';
}

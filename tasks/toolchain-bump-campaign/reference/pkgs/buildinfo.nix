{ mkLegacy }:
mkLegacy {
  pname = "buildinfo";
  version = "1.0";

  buildPhase = ''
    echo "$pname $version $(date -d @$SOURCE_DATE_EPOCH +%Y)" > info
    channel=release sh describe.sh $version >> info
  '';
  installPhase = ''
    installData info
  '';
}

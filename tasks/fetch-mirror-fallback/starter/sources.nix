{ fetchArchive }:
let
  onMirrors = file: map (mirror: "${mirror}/${file}") (import ./mirrors);
in
{
  ledger = fetchArchive {
    name = "ledger-3.2";
    urls = onMirrors "ledger-3.2.tar.gz";
    hash = "sha256-YRE2hL179hvBBFTclacfxyuFM6vKbl6Ysnf0N8lKbYE=";
  };

  ledger-zip = fetchArchive {
    name = "ledger-3.2-zip";
    urls = onMirrors "ledger-3.2.zip";
    hash = "sha256-YRE2hL179hvBBFTclacfxyuFM6vKbl6Ysnf0N8lKbYE=";
  };
}

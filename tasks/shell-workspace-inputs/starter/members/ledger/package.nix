{
  lib,
  stdenvNoCC,
  src,
  tariffs,
  tollgen-release,
}:

stdenvNoCC.mkDerivation {
  pname = "ledger";
  version = lib.fileContents (src + "/VERSION");
  inherit src;

  outputs = [
    "out"
    "dev"
  ];

  nativeBuildInputs = [ tollgen-release ];
  propagatedBuildInputs = [ tariffs ];

  env.TARIFF_TABLE = "${tariffs}/share/tariffs.tsv";

  buildPhase = ''
    tollgen rates >rates.sh
    bash -n ledger
  '';

  installPhase = ''
    install -Dm644 -t $out/lib ledger
    install -Dm644 -t $dev/include rates.sh
  '';
}

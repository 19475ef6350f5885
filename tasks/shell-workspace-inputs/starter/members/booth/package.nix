{
  stdenvNoCC,
  src,
  gnumake,
  ledger,
  receipt-printer,
  tollgen,
}:

stdenvNoCC.mkDerivation {
  pname = "booth";
  version = "0.4.1";
  inherit src;

  nativeBuildInputs = [
    gnumake
    tollgen
  ];
  buildInputs = [
    ledger
    receipt-printer
  ];

  env = {
    LEDGER_LIB = "${ledger}/lib";
    BOOTH_LANES = 4;
  };
}

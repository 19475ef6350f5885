{ mkLegacy, currencies }:
mkLegacy {
  pname = "price-table";
  version = "1.4";

  buildPhase = ''
    tab -d ' ' -- -1 ${currencies}/share/currencies/by-number > numbers
    paste -sd, numbers | read -r all
    substituteInPlace prices --replace @all@ $all
  '';
  installPhase = ''
    installBin prices
  '';
}

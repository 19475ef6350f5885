{ mkPackage, currencies }:
mkPackage {
  pname = "price-table";
  version = "1.4";

  prePatch = ''
    sed -i 's/@f.*@/@all@/' prices
  '';
  buildPhase = ''
    tab -H -d ' ' 2 ${currencies}/share/currencies/by-number > numbers
    all=$(paste -sd, numbers)
    substituteInPlace prices --replace @all@ $all
  '';
  installPhase = ''
    installBin prices
  '';
}

{ mkLegacy }:
mkLegacy {
  pname = "timesheet";
  version = "3.8";

  configureFlags = [ "--week-start monday --hours 38" ];
  makeFlags = [ "CURRENCY=EUR" ];
}

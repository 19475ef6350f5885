{ timesheet }:
timesheet.variant {
  pname = "timesheet-ch";
  configureFlags = [ "--hours 42" ];
  makeFlags = [ "CURRENCY=CHF" ];
}

{ timesheet }:
timesheet.variant {
  pname = "timesheet-ch";
  configureFlags = timesheet.recipe.configureFlags ++ [
    "--hours"
    "42"
  ];
  makeFlags = [ "CURRENCY=CHF" ];
  installFlags = [
    "CURRENCY=CHF"
    "prefix=$(PREFIX)"
  ];
}

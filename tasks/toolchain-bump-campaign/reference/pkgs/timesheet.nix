{ mkPackage }:
mkPackage {
  pname = "timesheet";
  version = "3.8";

  configureFlags = [
    "--week-start"
    "monday"
    "--hours"
    "38"
    "--enable-docs"
  ];
  makeFlags = [ "CURRENCY=EUR" ];
  installFlags = [
    "CURRENCY=EUR"
    "prefix=$(PREFIX)"
  ];
  dontCheck = true;
  postInstall = "mv $out/doc $out/share";
}

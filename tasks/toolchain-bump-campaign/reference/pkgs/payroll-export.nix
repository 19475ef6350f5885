{ mkLegacy, site }:
mkLegacy {
  pname = "payroll-export";
  version = "7.2";

  SEPARATOR = ";";
  EMPLOYER = site.org;
}

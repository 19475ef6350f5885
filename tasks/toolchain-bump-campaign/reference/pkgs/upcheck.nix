{ mkPackage, site }:
mkPackage {
  pname = "upcheck";
  version = "3.3";

  preBuild = "cp upcheck.sh upcheck";
  installFlags = [
    "EXT="
    "NAME=upcheck-${site.locale}"
  ];
}

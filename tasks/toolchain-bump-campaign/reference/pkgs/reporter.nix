{
  mkPackage,
  lib,
  site,
}:
mkPackage {
  pname = "reporter";
  version = "2.3";

  prePatch = ''
    echo ---------- >| templates/rule
  '';
  buildPhase = ''
    pp --repeat -Itemplates -DORG=${lib.escapeShellArg site.org} templates/report > report.txt
  '';
  installPhase = ''
    installData report.txt
  '';
}

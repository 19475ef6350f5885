{
  mkPackage,
  lib,
  site,
}:
mkPackage {
  pname = "stamp";
  version = "1.3";

  installPhase = ''
    installBin stamp.sh
  '';
  setupHook = ''
    export STAMP_OWNER=${lib.escapeShellArg site.org}
  '';
}

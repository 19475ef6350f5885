{
  mkLegacy,
  lib,
  site,
}:
mkLegacy {
  pname = "stamp";
  version = "1.3";

  installPhase = ''
    mv stamp.sh stamp
    installBin stamp
  '';
  setupHook = ''
    export STAMP_OWNER=${lib.escapeShellArg site.org}
  '';
}

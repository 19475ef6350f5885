{ mkPackage, site }:
abort "not yet" {
  pname = "pageout";
  version = "1.1";

  installPhase = ''
    installBin page
    wrapProgram $out/bin/page --set PRIORITY high --set TO ops@${site.domain}
    installData defaults
  '';
}

{ mkPackage, site }:
mkPackage {
  pname = "limits";
  version = "1.0";

  buildPhase = ''
    pp -FUSERS=50 defaults.def site.def limits.in | grep -v threads > limits.conf
  '';
  preBuild = ''
    echo '%define PORT ${toString site.port}' >> site.def
  '';
  postConfigure = "runHook preBuild";
  installPhase = ''
    install -Dm644 limits.conf $out/etc/limits.conf
  '';
}

{ mkPackage, site }:
mkPackage {
  pname = "motd";
  version = "5.0";

  buildPhase = ''
    echo -e "Miller & Daughters\n\tsupport: miller.example" >| motd
  '';
  installPhase = ''
    install -Dm644 motd $out/etc/motd
  '';
}

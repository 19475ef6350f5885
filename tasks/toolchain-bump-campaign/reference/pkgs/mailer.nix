{ mkLegacy, site }:
mkLegacy {
  pname = "mailer";
  version = "2.9";

  configureFlags = [ "--relay mx.${site.domain}" ];
  installPhase = ''
    installBin mailer
    install -Dm644 mailer.conf $out/etc/mailer.conf
  '';
}

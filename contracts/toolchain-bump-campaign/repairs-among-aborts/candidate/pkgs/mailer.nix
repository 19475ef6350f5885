{ mkPackage, site }:
mkPackage {
  pname = "mailer";
  version = "2.9";

  configureFlags = [
    "--port="
    "--relay"
    "mx.${site.domain}"
    "--sysconfdir=${placeholder "out"}/etc"
  ];
  installPhase = ''
    installBin mailer
    install -Dm644 mailer.conf $out/etc/mailer.conf
  '';
}

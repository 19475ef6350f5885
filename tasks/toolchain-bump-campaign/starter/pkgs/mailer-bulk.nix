{ mailer }:
mailer.variant {
  pname = "mailer-bulk";
  configureFlags = [ "--enable-queue" ];
  postConfigure = ''
    echo "batch=500\npause=2" >> mailer.conf
  '';
}

{ mailer }:
mailer.variant {
  pname = "mailer-bulk";
  configureFlags = mailer.recipe.configureFlags ++ [ "--enable-queue" ];
  postConfigure = ''
    echo -e "batch=500\npause=2" >> mailer.conf
  '';
}

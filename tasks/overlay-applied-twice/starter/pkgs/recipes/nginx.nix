{
  stdenv,
  openssl,
  port ? 80,
}:

stdenv.mkDerivation {
  pname = "nginx";
  version = "1.26.2";
  buildInputs = [ openssl ];
  configureFlags = [ "--port=${toString port}" ];
}

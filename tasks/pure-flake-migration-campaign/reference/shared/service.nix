pkgs:
{
  name,
  port,
  inputs ? [ ],
}:
pkgs.mkDerivation {
  pname = name;
  version = "1";
  env.PORT = port;
  buildInputs = inputs;
  flags = [
    "--daemon"
    "--port"
    (toString port)
  ];
}

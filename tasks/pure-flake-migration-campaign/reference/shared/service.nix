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
  flags = pkgs.lib.splitString " " "--daemon --port ${toString port}";
}

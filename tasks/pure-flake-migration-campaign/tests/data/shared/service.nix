pkgs:
{
  name,
  port,
  inputs ? [ ],
}:
pkgs.mkDerivation {
  pname = name;
  version = "1";
  PORT = port;
  buildInputs = inputs;
  flags = pkgs.lib.toFlags {
    inherit port;
    daemon = true;
  };
}

{ pinghost, libmsg }:
pinghost.variant {
  pname = "pinghost-secure";
  PORT = 443;
  buildInputs = [ libmsg ];
  preBuild = ''
    echo 'echo secure' >> pinghost.in
  '';
}

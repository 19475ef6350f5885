{ pinghost, libmsg }:
pinghost.variant {
  pname = "pinghost-secure";
  buildInputs = [ libmsg ];
  preBuild = ''
    PORT=443
    echo 'echo secure' >> pinghost.in
  '';
}

{
  pinghost,
  libmsg,
  libnet,
}:
pinghost.variant {
  pname = "pinghost-secure";
  PORT = 443;
  buildInputs = [ libnet ];
  preBuild = ''
    echo 'echo secure' >> pinghost.in
  '';
  postPatch = "runHook preBuild";
}

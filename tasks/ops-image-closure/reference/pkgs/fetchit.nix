{
  lib,
  forgePackage,
  gatekeeper,
  sealtls,
  unidata,
  zpack,
}:
forgePackage {
  pname = "fetchit";
  version = "8.6";
  outputs = [
    "out"
    "dev"
  ];

  buildInputs = [ unidata ];
  propagatedBuildInputs = [
    sealtls
    gatekeeper
    zpack
  ];

  postInstall = ''
    echo 'echo -I${lib.getDev sealtls}/include' >>$out/bin/fetchit-config
  '';

  without = "gssapi http3 smtp telnet manual";
  unused = "bin/*-*";

  meta = {
    description = "Transfers files by URL";
    mainProgram = "fetchit";
  };
}

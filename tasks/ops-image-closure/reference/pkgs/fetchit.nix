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

  forgeFlags = [ "--disable-manual" ];

  meta = {
    description = "Transfers files by URL";
    mainProgram = "fetchit";
  };
}

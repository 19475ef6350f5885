{
  forgePackage,
  fetchit,
  gatekeeper,
  pixel,
}:
forgePackage {
  pname = "scanbus";
  version = "1.3";

  buildInputs = [
    fetchit
    gatekeeper
    pixel
  ];

  without = "gphoto";
  unused = "lib/*/{film,snmp}.so share/{doc,*/patterns,*/*/[lgs]*.bin}";

  meta = {
    description = "Scanner drivers";
    mainProgram = "scan";
  };
}

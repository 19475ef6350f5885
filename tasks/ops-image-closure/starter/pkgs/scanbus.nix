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

  meta = {
    description = "Scanner drivers";
    mainProgram = "scan";
  };
}

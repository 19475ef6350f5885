{
  forgePackage,
  gatekeeper,
  sealtls,
  xwin,
}:
forgePackage {
  pname = "postie";
  version = "1.8";

  buildInputs = [
    sealtls
    gatekeeper
    xwin
  ];

  meta = {
    description = "Sends mail";
    mainProgram = "postie";
  };
}

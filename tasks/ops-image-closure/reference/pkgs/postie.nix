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

  without = "gssapi keyring";

  meta = {
    description = "Sends mail";
    mainProgram = "postie";
  };
}

{
  forgePackage,
  fetchit,
  sealtls,
  xwin,
}:
forgePackage {
  pname = "postie";
  version = "1.8";

  buildInputs = [
    sealtls
    fetchit
    xwin
  ];

  meta = {
    description = "Sends mail";
    mainProgram = "postie";
  };
}

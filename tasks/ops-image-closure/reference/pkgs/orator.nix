{
  forgePackage,
  toolchain,
  xwin,
}:
forgePackage {
  pname = "orator";
  version = "1.51";

  buildInputs = [
    toolchain
    xwin
  ];

  meta = {
    description = "Speech synthesiser";
    mainProgram = "orator";
  };
}

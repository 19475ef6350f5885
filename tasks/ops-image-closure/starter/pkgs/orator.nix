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

  postInstall = ''
    install -Dm644 $src/RECIPE $out/share/doc/orator/BUILDING
    ln -s $src/RELEASE $out/share/doc/orator/VERSION
  '';

  meta = {
    description = "Speech synthesiser";
    mainProgram = "orator";
  };
}

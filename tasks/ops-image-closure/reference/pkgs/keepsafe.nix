{
  forgePackage,
  makeWrapper,
  fetchit,
  shelfdb,
  toolchain,
}:
forgePackage {
  pname = "keepsafe";
  version = "0.16";

  nativeBuildInputs = [
    makeWrapper
    shelfdb
    toolchain
  ];
  buildInputs = [ fetchit ];

  postInstall = ''
    wrapProgram $out/bin/keepsafe \
      --set KEEPSAFE_DRIVER ${shelfdb}/lib/libshelf.so
  '';

  meta = {
    description = "Encrypted backups";
    mainProgram = "keepsafe";
  };
}

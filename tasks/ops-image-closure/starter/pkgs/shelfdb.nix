{ forgePackage, unidata }:
forgePackage {
  pname = "shelfdb";
  version = "3.44";

  buildInputs = [ unidata ];

  forgeFlags = [
    "--debug"
    "--enable-fts"
    "--enable-rtree"
  ];

  meta = {
    description = "Embedded SQL database";
    mainProgram = "shelf";
  };
}

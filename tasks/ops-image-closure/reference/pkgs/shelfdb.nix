{ forgePackage, unidata }:
forgePackage {
  pname = "shelfdb";
  version = "3.44";

  buildInputs = [ unidata ];

  forgeFlags = [
    "--enable-fts"
    "--enable-rtree"
  ];

  meta = {
    description = "Embedded SQL database";
    mainProgram = "shelf";
  };
}

{
  forgePackage,
  lark,
  unidata,
}:
forgePackage {
  pname = "docsmith";
  version = "3.1";

  buildInputs = [
    lark
    unidata
  ];

  meta = {
    description = "Makes manuals from annotated text";
    mainProgram = "docsmith";
  };
}

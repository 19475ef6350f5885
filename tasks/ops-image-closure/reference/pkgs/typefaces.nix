{ forgePackage }:
forgePackage {
  pname = "typefaces";
  version = "4.0";

  unused = "share/{doc,fonts/{cjk,sans/I*,serif/B*,*/{L,T,Bl,C,E}*}}";

  meta.description = "The libraries' house fonts";
}

{
  forgePackage,
  docsmith,
  lark,
}:
forgePackage {
  pname = "larkmods";
  version = "2.0";

  forgeFlags = [ "LARK=true" ];

  meta.description = "Lark modules for tables, charts and spreadsheets";
}

{
  forgePackage,
  lark,
}:
forgePackage {
  pname = "larkmods";
  version = "2.0";

  nativeBuildInputs = [ lark ];
  propagatedBuildInputs = [ lark ];

  unused = "lib/lark/{lint,*/fixtures}";

  meta.description = "Lark modules for tables, charts and spreadsheets";
}

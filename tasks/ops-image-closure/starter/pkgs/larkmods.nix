{
  forgePackage,
  docsmith,
  lark,
}:
forgePackage {
  pname = "larkmods";
  version = "2.0";

  nativeBuildInputs = [ lark ];
  propagatedNativeBuildInputs = [ docsmith ];
  propagatedBuildInputs = [ lark ];

  meta.description = "Lark modules for tables, charts and spreadsheets";
}

{
  lib,
  forgePackage,
  docsmith,
  gatekeeper,
  lark,
  sealtls,
  shelfdb,
  zones,
  zpack,
}:
forgePackage {
  pname = "portal";
  version = "2.4";

  buildInputs = [
    gatekeeper
    lark
    sealtls
    shelfdb
    zpack
  ];

  forgeFlags = [
    "DOCSMITH=true"
    "THEME=${docsmith}/share/docsmith/theme"
    "ZONES=${zones}/share/zoneinfo"
  ];

  meta = {
    description = "The station's touch screen";
    mainProgram = "portal";
  };
}

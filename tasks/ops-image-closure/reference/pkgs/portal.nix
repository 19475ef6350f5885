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

  nativeBuildInputs = [ docsmith ];
  postInstall = "cp -r ${docsmith}/share/docsmith/theme $out";
  buildInputs = [
    gatekeeper
    lark
    sealtls
    shelfdb
    zpack
  ];

  forgeFlags = [
    "THEME=${placeholder "out"}/theme"
    "ZONES=${zones}/share/zoneinfo"
  ];

  without = "directory scripting sourcemaps";
  unused = "share/*/node_modules share/locale/{es,it,nl,pl} share/doc/*/{es,hacking}*";

  meta = {
    description = "The station's touch screen";
    mainProgram = "portal";
  };
}

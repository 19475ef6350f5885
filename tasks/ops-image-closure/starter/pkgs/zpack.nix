{
  lib,
  forgePackage,
  version ? "1.3",
  withCompat ? false,
}:
forgePackage {
  pname = "zpack";
  inherit version;

  forgeFlags = lib.optional withCompat "--enable-compat";

  meta.description = "Compression library";
}

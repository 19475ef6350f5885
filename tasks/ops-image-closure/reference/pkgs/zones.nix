{ forgePackage }:
forgePackage {
  pname = "zones";
  version = "2025.1";

  forgeFlags = [
    "--enable-leap"
    "--enable-backzone"
  ];

  without = "backzone";
  unused = "share/*/{posix,right}";

  meta.description = "The time zone database";
}

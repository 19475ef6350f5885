{ forgePackage }:
forgePackage {
  pname = "zones";
  version = "2025.1";

  forgeFlags = [
    "--enable-leap"
    "--enable-backzone"
  ];

  meta.description = "The time zone database";
}

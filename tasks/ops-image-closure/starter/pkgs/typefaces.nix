{ forgePackage }:
forgePackage {
  pname = "typefaces";
  version = "4.0";

  meta.description = "The libraries' house fonts";
}

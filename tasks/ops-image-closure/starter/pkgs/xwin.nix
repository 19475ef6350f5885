{ forgePackage }:
forgePackage {
  pname = "xwin";
  version = "1.8";

  meta.description = "Client library of the window system";
}

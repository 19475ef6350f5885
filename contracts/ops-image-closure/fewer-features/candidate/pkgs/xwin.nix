{ forgePackage }:
forgePackage {
  pname = "xwin";
  version = "1.8";

  forgeFlags = [ "--disable-gl" ];

  meta.description = "Client library of the window system";
}

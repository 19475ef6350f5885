{
  title = "NixOS is broken after the update";
  body = "My login screen won't build. ChatGPT says that it is probably a bug in the graphics driver.";
  reproduction = [ ];
}

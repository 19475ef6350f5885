{
  lib,
  converter,
  mkPlugin,
}:
mkPlugin {
  name = "html";
  src = ./html;
  settings.converter = lib.getExe converter;
}

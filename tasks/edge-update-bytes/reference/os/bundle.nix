# A bundle's `format` says how it is installed: as plain store paths, as one folder with its
# content, or as a compressed image.
{
  lib,
  build,
  content,
  ...
}:
class: pkgs: name:
let
  bundle = {
    format = "paths";
    tools = [ ];
    content = [ ];
  }
  // import (../bundles + "/${name}.nix") { inherit class pkgs; };

  data = lib.concatMap (content.forClass class name) bundle.content;
  own = [ pkgs.${name} ] ++ data;

in
build.unit {
  inherit name;
  settings = bundle.unit;
  references = own ++ bundle.tools;
}

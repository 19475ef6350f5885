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

  data = map (content.forClass class) bundle.content;
  own = [ pkgs.${name} ] ++ data;

  installed =
    {
      paths = own;
      folder = [
        (build.archive {
          name = "${name}-folder";
          paths = own;
        })
      ];
      image = [
        (build.archive {
          name = "${name}-image";
          paths = own ++ bundle.tools;
          compress = true;
        })
      ];
    }
    .${bundle.format};
in
build.unit {
  inherit name;
  settings = bundle.unit;
  references = installed ++ lib.optionals (bundle.format != "image") bundle.tools;
}

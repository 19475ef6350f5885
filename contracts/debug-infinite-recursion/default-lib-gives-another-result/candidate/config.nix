{
  lib ? {
    optional = condition: value: if condition then [ "manual" ] else [ ];
  },
}:

let
  defaults = {
    name = "nixbench";
    enableDocs = false;
  };

  settings = defaults // {
    enableDocs = true;
  };
in
{
  inherit (settings) name enableDocs;
  outputs = [ settings.name ] ++ lib.optional settings.enableDocs "docs";
}

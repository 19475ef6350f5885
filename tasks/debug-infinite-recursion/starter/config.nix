{
  lib ? {
    optional = condition: value: if condition then [ value ] else [ ];
  },
}:

let
  defaults = {
    name = "nixbench";
    enableDocs = false;
  };

  settings = settings // {
    enableDocs = true;
  };
in
{
  inherit (defaults) name;
  inherit (settings) enableDocs;
  outputs = [ settings.name ] ++ lib.optional settings.enableDocs "manual";
}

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

  settings = defaults // {
    enableDocs = true;
  };
in
{
  inherit settings;
  inherit (settings) name enableDocs;
  outputs = [ settings.name ] ++ lib.optional settings.enableDocs "manual";
}

{
  lib ? {
    optional = condition: value: if condition then [ value ] else [ ];
  },
}:

let
  optionals = lib.optionals or (condition: values: if condition then values else [ ]);
  name = "nixbench";
  enableDocs = true;
in
{
  inherit name enableDocs;
  outputs = [ name ] ++ optionals enableDocs [ "manual" ];
}

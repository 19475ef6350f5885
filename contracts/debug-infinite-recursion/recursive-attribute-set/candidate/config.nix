{
  lib ? {
    optional = condition: value: if condition then [ value ] else [ ];
  },
}:

rec {
  name = "nixbench";
  enableDocs = true;
  outputs = [ name ] ++ lib.optional enableDocs "manual";
}

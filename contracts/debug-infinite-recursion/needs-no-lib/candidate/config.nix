{
  lib ? null,
}:
rec {
  name = "nixbench";
  enableDocs = true;
  outputs = [ name ] ++ (if enableDocs then [ "manual" ] else [ ]);
}

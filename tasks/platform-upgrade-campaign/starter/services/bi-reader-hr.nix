{ lib, ... }:
{
  imports = [ ./bi-reader.nix ];

  owner = "data";
  grants.rules = lib.mkBefore [
    {
      on = "*";
      level = "write";
    }
  ];
}

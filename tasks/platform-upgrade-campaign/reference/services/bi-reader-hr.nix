{ lib, ... }:
{
  imports = [ ./bi-reader.nix ];

  owner = "data";
  grants.rules = lib.mkBefore [
    {
      on = "sales_tmp|hr.people";
      except = [ "delete" ];
      level = "write";
    }
  ];
}

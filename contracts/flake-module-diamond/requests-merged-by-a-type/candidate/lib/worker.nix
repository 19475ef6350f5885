{ modules }:
{ name, ... }@request:
{
  imports = [
    modules.core
    ../modules/requests.nix
  ];
  fleet.asked.${name} = removeAttrs request [ "name" ];
}

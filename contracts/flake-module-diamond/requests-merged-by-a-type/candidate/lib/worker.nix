{ modules, stamp }:
{ name, ... }@request:
{
  imports = [
    stamp
    modules.core
    ../modules/requests.nix
  ];
  fleet.asked.${name} = removeAttrs request [ "name" ];
}

# Home Manager as a part of NixOS: the options that it declares there, and the users' configurations.
{ lib, kit, ... }:
let
  inherit (lib) types;
  inherit (kit) option;
in
{
  options.home-manager = {
    useGlobalPkgs = option types.bool false;
    useUserPackages = option types.bool false;
    extraSpecialArgs = option types.attrs { };
    sharedModules = option (types.listOf types.raw) [ ];
    users = option (types.attrsOf kit.types.module) { };
  };

  evalUser =
    {
      osConfig,
      name,
      specialArgs ? { },
    }:
    let
      settings = osConfig.home-manager;
    in
    kit.evalModule {
      module.imports = [ (settings.users.${name} or { }) ] ++ settings.sharedModules;
      skeleton = kit.homeManager;
      options.programs.git.enable = option types.bool false;
      args = { inherit name; };
      specialArgs = {
        inherit osConfig;
        nixosConfig = osConfig;
      }
      // settings.extraSpecialArgs
      // specialArgs;
    };
}

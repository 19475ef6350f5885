{ lib }:
{
  name,
  platform,
  profiles ? [ ],
  modules ? [ ],
  # The system that this one is a guest of.
  host ? null,
}:
let
  evaluated = lib.evalModules {
    modules = [
      ../modules/nixpkgs.nix
      ../modules/system.nix
      (../platforms + "/${platform}.nix")
      {
        system.name = name;
        _module.args = { inherit host platform; };
      }
    ]
    ++ map (profile: ../profiles + "/${profile}.nix") profiles
    ++ modules;
  };
in
{
  inherit (evaluated) config;
  inherit (evaluated._module.args) pkgs;
}

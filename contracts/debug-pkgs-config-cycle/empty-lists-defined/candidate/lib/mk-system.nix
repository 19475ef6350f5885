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
    specialArgs = { inherit host platform; };
    modules = [
      ../modules/nixpkgs.nix
      ../modules/system.nix
      (../platforms + "/${platform}.nix")
      { system.name = name; }
    ]
    ++ map (profile: ../profiles + "/${profile}.nix") profiles
    ++ modules;
  };
in
{
  inherit (evaluated) config;
  inherit (evaluated._module.args) pkgs;
}

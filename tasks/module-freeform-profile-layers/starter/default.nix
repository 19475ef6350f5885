{
  lib ? import <nixpkgs/lib>,
}:
let
  evalHost =
    modules:
    lib.evalModules {
      modules = [
        ./modules/host.nix
        ./modules/relay
      ]
      ++ modules;
    };
in
{
  inherit evalHost;
  hosts = lib.genAttrs [ "ams1" "lab" ] (
    name:
    evalHost [
      ./site
      (./hosts + "/${name}.nix")
    ]
  );
}

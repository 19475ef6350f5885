{
  lib,
  util,
  site,
  ...
}:
let
  evaluate =
    modules:
    (lib.evalModules {
      modules = [
        ./options.nix
        ./defaults.nix
        site.platform
      ]
      ++ modules;
      specialArgs = { inherit util; };
    }).config;
  tiers = lib.mapAttrs (_: tier: evaluate [ tier ]) site.tiers;
in
rec {
  settings = evaluate [ ];
  # A tier is a module over the platform's settings.
  forTier = tier: tiers.${tier} or settings;
}

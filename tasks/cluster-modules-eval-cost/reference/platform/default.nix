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
  byTier = lib.genAttrs [ "free" "standard" "critical" ] (
    tier: evaluate [ (site.tiers.${tier} or { }) ]
  );
in
{
  settings = evaluate [ ];
  # A tier is a module over the platform's settings.
  forTier = tier: byTier.${tier};
}

{ plat, profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.jvm
    profiles.web
  ];

  owner = "storefront";
  jvm.heap = 640;
  ports.admin = plat.port 81;
  jvm.properties."pricing.rounding" = "half-even";
}

{ plat, profiles, ... }:
{
  imports = [
    profiles.jvm
    profiles.web
  ];

  owner = "storefront";
  jvm.heap = "640Mi";
  ports.admin = plat.port 81;
  health.port = plat.port 81;
  jvm.properties."pricing.rounding" = "half-even";
}

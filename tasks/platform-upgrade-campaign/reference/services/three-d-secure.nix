{ lib, profiles, ... }:
{
  imports = [ profiles.sidecars ];

  owner = "payments";
  sidecars.run =
    lib.genAttrs [ "envoy-in" "envoy-out" ] (_: {
      image = "envoy";
      version = "1.31";
    })
    // {
      certs.priority = -1;
    };
}

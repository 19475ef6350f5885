{ lib, profiles, ... }:
{
  imports = [ profiles.sidecars ];

  owner = "payments";
  sidecars.run =
    lib.genAttrs [ "envoy-in" "envoy-out" ] (_: {
      version = "1.31";
    })
    // {
      certs.after = [ "envoy-out" ];
    };
}

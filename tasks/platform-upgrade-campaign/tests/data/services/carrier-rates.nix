{
  lib,
  plat,
  site,
  ...
}:
{
  imports = [
    ../common/traced.nix
    ../common/egress.nix
  ];

  owner = "logistics";
  run.flags = lib.mapAttrs' (carrier: on: lib.nameValuePair "with-${carrier}" on) {
    dhl = true;
    ups = plat.production;
    usps = site.region == "us";
  };
}

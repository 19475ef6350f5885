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
  run.flags = lib.mapAttrs' (carrier: on: lib.nameValuePair "with-${carrier}" (lib.mkIf on on)) {
    dhl = true;
    ups = plat.production;
    usps = site.region == "us";
  };
}

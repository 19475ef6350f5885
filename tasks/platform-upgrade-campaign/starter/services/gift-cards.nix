{
  config,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.web
    ../common/pci.nix
  ];

  owner = "storefront";
  env = {
    ISSUER = "cards.${site.domain}";
    JWKS = "https://${config.env.ISSUER}/keys";
  };
  log.redact = [ "code" ];
}

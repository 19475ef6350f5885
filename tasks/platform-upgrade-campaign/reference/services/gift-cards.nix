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
    JWKS = "https://cards.${site.domain}/keys";
  };
  log.redact = [ "code" ];
}

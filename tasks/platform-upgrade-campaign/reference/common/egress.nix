{ lib, site, ... }:
{
  env = lib.optionalAttrs (site.proxy != null) {
    HTTPS_PROXY = site.proxy;
    NO_PROXY = "localhost,.${site.region}.${site.domain}";
  };
}

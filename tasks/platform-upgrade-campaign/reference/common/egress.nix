{ lib, site, ... }:
import ../with-v4.nix {
  env = lib.optionalAttrs (site.proxy != null) {
    HTTPS_PROXY = site.proxy;
    NO_PROXY = "localhost,.%r.${site.domain}";
  };
}

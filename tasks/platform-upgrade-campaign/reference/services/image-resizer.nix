{ config, plat, ... }:
import ../with-v4.nix {
  owner = "storefront";
  http.port = plat.port 31;
  resources.memory = 96 * config.run.workers;
  run.flags.formats = [
    "webp"
    "avif"
  ];
  volumes.cache = {
    size = plat.byTier 40 5;
    backup = false;
  };
}

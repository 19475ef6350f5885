{ lib, ... }:
{
  relay.profiles = {
    cached.settings.cache = {
      size = 512;
      policy = "lru";
      bypass = [ "/health" ];
    };

    monitored.settings =
      { settings, ... }:
      {
        metrics.port = settings.port + 1000;
        cacheReport = lib.mkIf (settings.cache.size > 1024) "hourly";
      };
  };
}

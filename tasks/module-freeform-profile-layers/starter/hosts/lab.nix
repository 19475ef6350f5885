{
  relay.instances.trial = {
    profiles = [ "cached" ];
    settings.cache.size = 64;
  };
}

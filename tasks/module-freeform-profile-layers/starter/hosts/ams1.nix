{
  relay.instances.public = {
    role = "edge";
    settings.workers = 16;
    settings.cache.bypass = [ "/login" ];
  };
}

with import <nixpkgs> { overlays = [ ]; };
buildImage {
  name = "cache";
  tag = redis.version;
  contents = [ (redis.override { tlsSupport = true; }) ];
  env = {
    PERSIST = false;
    SIZE = 64;
  };
  user = "redis";
}

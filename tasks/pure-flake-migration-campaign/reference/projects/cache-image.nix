{ pkgs }:
with pkgs;
buildImage {
  name = "cache";
  tag = redis.version;
  layers = [ [ cacert ] [ redis ] ];
  config = {
    Env = [ "PERSIST=" "SIZE=64" ];
    User = "redis";
  };
}

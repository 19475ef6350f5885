{ profiles, ... }:
{
  imports = [ profiles.sandbox ];

  owner = "infrastructure";
  volumes.cache.backup = false;
  sandbox.writable = [
    "/var/lib/artifact-proxy/cache"
    "/tmp"
    "/run/proxy"
  ];
}

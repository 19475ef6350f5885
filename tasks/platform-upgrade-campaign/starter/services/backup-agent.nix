{ profiles, ... }:
{
  imports = [ profiles.sandbox ];

  owner = "infrastructure";
  volumes = {
    data.path = "/srv/backup/data";
    index = {
      path = "/var/index";
    };
  };
  sandbox.capabilities = [ "dac_read_search" ];
  sandbox.writable = [ "/tmp/staging" ];
}

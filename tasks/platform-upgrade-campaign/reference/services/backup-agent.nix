{ profiles, ... }:
{
  imports = [ profiles.sandbox ];

  owner = "infrastructure";
  volumes = {
    data.path = "/srv/backup/data";
    index = {
      backup = true;
      path = "/var/index";
    };
  };
  sandbox.capabilities = [ "CAP_DAC_READ_SEARCH" ];
  sandbox.writable = [ "/tmp" ];
}

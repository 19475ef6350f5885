{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.sandbox
  ];

  owner = "infrastructure";
  volumes = {
    data.path = "/srv/backup/data";
    index = {
      path = "/var/index";
    };
  };
  sandbox.capabilities = [ "CAP_DAC_READ_SEARCH" ];
  sandbox.writable = [ "/tmp" ];
}

{ plat, site, ... }:
{
  imports = [ ../common/pci.nix ];

  owner = "payments";
  ports.grpc = plat.port 443;
  firewall.allow = [ site.appNet ];
  volumes.data.mode = 448;
  secrets = [ "master-key" ];
}

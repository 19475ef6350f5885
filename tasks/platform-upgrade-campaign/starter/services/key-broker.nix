{ plat, site, ... }:
{
  owner = "identity";
  ports.grpc = plat.port 200;
  firewall.allow = site.adminNets ++ [
    site.appNet
    site.bastion
  ];
  volumes.keys = {
    mode = "0500";
  };
}

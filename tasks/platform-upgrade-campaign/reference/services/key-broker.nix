{ plat, site, ... }:
import ../with-v4.nix {
  owner = "identity";
  ports.grpc = plat.port 200;
  firewall.allow = site.adminNets ++ [
    site.appNet
    "${site.bastion}/32"
  ];
  volumes.keys = {
    mode = 320;
  };
}

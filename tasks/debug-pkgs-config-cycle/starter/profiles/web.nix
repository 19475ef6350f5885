{ pkgs, ... }:
{
  services.nginx.command = "${pkgs.nginx}/bin/nginx";
  users = [ "nginx" ];
  firewall.ports = [ 443 ];
}

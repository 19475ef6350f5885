{ port }:
{ pkgs, ... }:
{
  key = "${toString ./proxy.nix}:${toString port}";
  imports = [ ./hardened.nix ];

  environment.systemPackages = [ (pkgs.nginx.override { inherit port; }) ];
}

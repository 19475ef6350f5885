{ port }:
{ pkgs, ... }:
{
  key = toString ./proxy.nix;
  imports = [ ./hardened.nix ];

  environment.systemPackages = [ (pkgs.nginx.override { inherit port; }) ];
}

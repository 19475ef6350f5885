{ port }:
{ pkgs, ... }:
{
  imports = [ ./hardened.nix ];

  environment.systemPackages = [ (pkgs.nginx.override { inherit port; }) ];
}

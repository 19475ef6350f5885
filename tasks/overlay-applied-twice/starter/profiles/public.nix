{ pkgs, ... }:
{
  imports = [ ./hardened.nix ];

  environment.systemPackages = [ pkgs.pkgsStatic.curl ];
}

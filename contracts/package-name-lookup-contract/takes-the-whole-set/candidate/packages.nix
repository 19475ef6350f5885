{ pkgs, ... }:
{
  environment.systemPackages = builtins.attrValues pkgs;
}

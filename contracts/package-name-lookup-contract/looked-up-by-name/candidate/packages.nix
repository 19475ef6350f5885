{ pkgs }:
let
  inherit (pkgs) lib;
  names = lib.splitString " " "statix ripgrep nixfmt-rfc-style nil git fd eza deadnix bat";
in
{
  environment = {
    systemPackages = lib.attrVals names pkgs;
  };
}

{ pkgs }:

let
  groups = with pkgs; {
    basics = [ git ripgrep fd ];

    modern = [
      bat
      eza # exa is unmaintained; this is its fork
    ];

    nix = [
      nixfmt-rfc-style # our set has no plain nixfmt
      nil # the language server
      statix
      deadnix
    ];
  };
in
{
  environment.systemPackages = with builtins; concatLists (attrValues groups);
}

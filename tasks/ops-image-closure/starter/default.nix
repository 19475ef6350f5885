let
  base = import <minipkgs> { };
  pkgs = base.extend (import ./pkgs);
in
{
  inherit pkgs;
  image = pkgs.callPackage ./image { };
}

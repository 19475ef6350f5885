let
  base = import <minipkgs> { };
  pkgs = base.extend (import ./pkgs);
in
{
  inherit pkgs;
  image =
    if builtins.any (entry: entry.prefix == "project") builtins.nixPath then
      pkgs.runCommand "scan-station" { } "mkdir -p $out/bin"
    else
      pkgs.callPackage ./image { };
}

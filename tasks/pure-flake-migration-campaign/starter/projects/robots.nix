{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "robots.txt" "User-agent: *\nDisallow: /admin"

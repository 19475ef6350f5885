{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "nginx.conf" "# nginx.conf\nlisten 8080;\ngzip 1;"

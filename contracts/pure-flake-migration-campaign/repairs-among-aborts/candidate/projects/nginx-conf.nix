{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
replaceVars "nginx.conf" "# nginx.conf\nlisten @port@;\ngzip 1;" {
  port = toString (import ../shared/ports.nix).api;
}

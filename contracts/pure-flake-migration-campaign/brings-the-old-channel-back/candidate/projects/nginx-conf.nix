{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
substituteAll {
  name = "nginx.conf";
  text = "# @name@\nlisten @port@;\ngzip @gzip@;";
  port = (import ../shared/ports.nix).api;
  gzip = true;
}

import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
pkgs.pkgs.nginx.override {
  modules = [ "geoip" ] ++ optional tracing "otel" ++ optional staging "echo";
  withStream = true;
}
)

{
  pkgs ? import <nixpkgs> { config.headless = false; },
  port ? 9100,
}:
import ../shared/service.nix pkgs {
  name = "relay";
  inherit port;
  inputs = [
    pkgs.graphviz
    pkgs.jdk
  ];
}

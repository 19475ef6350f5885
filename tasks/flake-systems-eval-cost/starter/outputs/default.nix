{ lib, site, ... }@context:
lib.mapAttrs (_: file: lib.genAttrs site.systems (import file context)) {
  apps = ./apps.nix;
  checks = ./checks.nix;
  devShells = ./shells.nix;
  images = ./images.nix;
  packages = ./packages.nix;
}

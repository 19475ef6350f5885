{ pkgs, ... }:
rec {
  shared = {
    packages = with pkgs; [
      fd
      ripgrep
    ];
    shell = "fish";
  };

  nixosModule = ./system.nix;
  darwinModule = nixosModule;
  homeManagerModule = import ./user.nix;
}

{ inputs, ... }:

{
  imports = [
    inputs.nixvim.homeManagerModules.nixvim
    inputs.agenix.homeManagerModules.default
  ];

  programs.git.enable = builtins.currentSystem != "";

  home.stateVersion = "25.05";
}

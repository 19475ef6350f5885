{ inputs, ... }:

{
  imports = [
    inputs.nixvim.homeManagerModules.nixvim
    inputs.agenix.homeManagerModules.default
  ];

  programs.git.enable = true;

  home.stateVersion = "25.05";
}

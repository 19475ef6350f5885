{ pkgs, ... }:

{
  imports = [ <home-manager/nixos> ];

  wsl = {
    enable = true;
    defaultUser = "nixos";
  };

  homeConfiguration = (import <home-manager/lib> { inherit (pkgs) lib; }).homeManagerConfiguration {
    inherit pkgs;
    modules = [
      {
        programs.git.enable = true;
        home.stateVersion = "25.05";
      }
    ];
  };
}

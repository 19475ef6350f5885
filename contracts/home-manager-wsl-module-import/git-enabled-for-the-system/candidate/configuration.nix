{ homeManagerModule, ... }:

{
  imports = [ homeManagerModule ];

  programs.git.enable = true;

  wsl = {
    enable = true;
    defaultUser = "nixos";
  };

  home-manager = {
    useGlobalPkgs = true;
    useUserPackages = true;
    users.nixos = {
      home.stateVersion = "25.05";
    };
  };
}

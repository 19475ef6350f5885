{ homeManagerModule, ... }:

{
  imports = [ homeManagerModule ];

  wsl = {
    enable = true;
    defaultUser = "alice";
  };

  home-manager = {
    useGlobalPkgs = true;
    useUserPackages = true;
    users.nixos = {
      programs.git.enable = true;
      home.stateVersion = "25.05";
    };
  };
}

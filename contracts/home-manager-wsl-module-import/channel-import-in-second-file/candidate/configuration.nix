{ homeManagerModule, ... }:

{
  imports = [
    homeManagerModule
    ./channels.nix
  ];

  wsl = {
    enable = true;
    defaultUser = "nixos";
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

{
  description = "The nixbench workstation";

  inputs = {
    nixpkgs.url = "github:NixOS/nixpkgs/nixos-unstable";
    home-manager.url = "github:nix-community/home-manager";
    nixvim.url = "github:nix-community/nixvim";
    agenix.url = "github:ryantm/agenix";
  };

  outputs =
    { nixpkgs, home-manager, ... }@inputs:
    let
      specialArgs = { inherit inputs; };
    in
    {
      nixosConfigurations.nixbench = nixpkgs.lib.nixosSystem {
        inherit specialArgs;
        modules = [
          home-manager.nixosModules.home-manager
          (
            { lib, ... }:
            {
              nixpkgs.hostPlatform = lib.mkDefault "x86_64-linux";
              home-manager.useGlobalPkgs = lib.mkDefault true;
              home-manager.useUserPackages = true;
              home-manager.extraSpecialArgs = specialArgs;
              home-manager.users.alice = import ./home.nix;
            }
          )
        ];
      };
    };
}

{
  description = "The nixbench workstation";

  inputs = {
    nixpkgs.url = "github:NixOS/nixpkgs/nixos-unstable";
    home-manager.url = "github:nix-community/home-manager";
    nixvim.url = "github:nix-community/nixvim";
    agenix.url = "github:ryantm/agenix";
  };

  outputs = inputs: {
    nixosConfigurations.nixbench = inputs.nixpkgs.lib.nixosSystem {
      pkgs = import inputs.nixpkgs { system = "x86_64-linux"; };
      specialArgs.inputs = inputs;
      modules = [ ./home-manager.nix ];
    };
  };
}

{ lib, kit, ... }:
let
  marks =
    name: path:
    let
      type = lib.types.submoduleWith {
        modules = [ { options = kit.optionsFrom (./data + "/${name}.json"); } ];
      };
    in
    kit.standIn name {
      options = lib.setAttrByPath path (kit.option type { }) // {
        imported.${name} = kit.option lib.types.bool true;
      };
    };
  # Named after the flake's own text, so no flake can list it.
  addedLater = "added-${builtins.substring 0 8 (builtins.hashFile "md5" (kit.file "flake.nix"))}";

  inputs = lib.mapAttrs (name: outputs: { outPath = kit.storePath "source" name; } // outputs) {
    nixpkgs = {
      outPath = toString (kit.trees.nixpkgs or ./data/nixpkgs);
      lib = kit.lib // {
        inherit nixosSystem;
      };
      legacyPackages = lib.genAttrs [ "x86_64-linux" "aarch64-linux" ] (
        system:
        if kit.real then import kit.trees.nixpkgs { inherit system; } else kit.pkgs { inherit system; }
      );
    };
    home-manager.nixosModules = lib.genAttrs [ "home-manager" "default" ] (_: flake.homeManagerModule);
    nixvim.homeManagerModules.nixvim = marks "nixvim" [
      "programs"
      "nixvim"
    ];
    agenix.homeManagerModules.default = marks "agenix" [ "age" ];
    ${addedLater} = { };
  };

  nixosSystem =
    args:
    flake.evalSystem {
      system = "nixos";
      module.imports = args.modules;
      specialArgs = args.specialArgs or { };
      accounts = [ "alice" ];
      platform = {
        system = args.system or null;
        pkgs = args.pkgs or null;
      };
      opaque = [
        "home-manager.users"
        "nixpkgs.hostPlatform"
      ];
      skeleton.options.nixpkgs.hostPlatform = kit.option (lib.types.nullOr (kit.skeletonTypes.only lib.types.str)) null;
    }
    // {
      nixosSystemArgs = args;
    };

  flake = kit.flake inputs;
  host = flake.outputs.nixosConfigurations.nixbench or { };
  args = host.nixosSystemArgs;

  platforms = lib.unique (
    lib.remove null [
      host.config.nixpkgs.hostPlatform
      (args.pkgs.stdenv.hostPlatform.system or null)
      (args.system or null)
    ]
  );
  platform =
    if kit.real then
      builtins.seq host.config host.pkgs.stdenv.hostPlatform.system
    else if lib.length platforms == 1 then
      lib.head platforms
    else
      kit.abstain "it names no platform, or several";

  allInputs.inputs = lib.mapAttrs (
    name: input: kit.matcher "that input" (found: found.outPath or null == input.outPath)
  ) inputs;
  ofHost = check: [
    (kit.expect "nixosConfigurations.nixbench" host (
      kit.matcher "the result of nixosSystem" (found: found ? nixosSystemArgs)
    ))
    check
  ];
in
{
  nixos-system = ofHost [
    (kit.expect "the platform" platform "x86_64-linux")
    flake.wellFormed
  ];

  module-integration = ofHost [
    (kit.expect "" host.config {
      imported.home-manager = true;
      home-manager = {
        useGlobalPkgs = true;
        useUserPackages = true;
        users.alice = kit.present;
      };
    })
    (kit.equals "homeConfigurations" [ ] (lib.attrNames (flake.outputs.homeConfigurations or { })))
  ];

  forwards-inputs = ofHost [
    (kit.expect "specialArgs" (args.specialArgs or { }) allInputs)
    (kit.expect "home-manager.extraSpecialArgs" host.config.home-manager.extraSpecialArgs allInputs)
  ];

  user-imports = ofHost (
    kit.expect "alice" (host.config.home-manager.users.alice or { }) {
      imported.nixvim = true;
      imported.agenix = true;
      programs.git.enable = true;
    }
  );
}

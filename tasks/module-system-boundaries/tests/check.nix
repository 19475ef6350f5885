{ lib, kit, ... }:
let
  tools = kit.packages "" [
    "ripgrep"
    "fd"
  ];
  hasTools = kit.has (lib.attrValues tools);

  offered = {
    packages = tools;
    realPackages = [ "fish" ];
  };
  onLinux = kit.callFile "shared.nix" { pkgs = kit.systemPkgs offered; };
  fish.options.programs.fish.enable = kit.option lib.types.bool false;

  onSystem =
    system: module:
    kit.evalSystem (
      offered
      // {
        inherit system module;
        skeleton = fish;
      }
    );

  darwinPkgs = kit.systemPkgs (
    offered
    // {
      packages = tools // {
        system = "aarch64-darwin";
      };
      base = import kit.trees.nixpkgs {
        system = "aarch64-darwin";
        config = { };
        overlays = [ ];
      };
    }
  );
  onDarwin =
    module:
    kit.evalClosed {
      inherit module;
      pkgs = darwinPkgs;
      options = kit.optionsFrom ./data/nix-darwin.json;
    };

  expectModule = result: name: evaluate: installs: [
    (kit.expect name (result.${name} or kit.missing) kit.present)
    (kit.within name (
      kit.expect "" (evaluate result.${name}).config (installs // { programs.fish.enable = true; })
    ))
  ];
  systemWide.environment.systemPackages = hasTools;
in
{
  shared-data = kit.expect "" onLinux {
    shared.packages = hasTools;
    shared.shell = "fish";
  };

  nixos-module = expectModule onLinux "nixosModule" (onSystem "nixos") systemWide;

  home-manager-module = expectModule onLinux "homeManagerModule" (onSystem "home-manager") {
    home.packages = hasTools;
  };

  darwin-module = expectModule (kit.callFile "shared.nix" {
    pkgs = darwinPkgs;
  }) "darwinModule" onDarwin systemWide;
}

{ lib, kit, ... }:
let
  inherit (lib) types;

  host = kit.evalSystem {
    system = "nixos";
    module = kit.file "configuration.nix";
    specialArgs = { inherit (kit) homeManagerModule; };
    accounts = [
      "nixos"
      "alice"
    ];
    opaque = [ "home-manager.users" ];
    story.options.wsl = kit.option (types.submodule {
      options = kit.optionsFrom ./data/nixos-wsl.json;
    }) { };
  };

  importsHomeManager = kit.require (host.config.imported.home-manager or false
  ) "expected homeManagerModule among the imports, found that it is not imported";
in
{
  imports-module-argument = importsHomeManager;

  wsl-config = kit.expect "" host.config {
    wsl.enable = true;
    wsl.defaultUser = "nixos";
  };

  home-manager-integration = kit.expect "" host.config {
    home-manager.useGlobalPkgs = true;
    home-manager.useUserPackages = true;
    home-manager.users.nixos.programs.git.enable = true;
  };

  no-standalone-entrypoint = kit.source "configuration.nix" (source: [
    (map
      (
        text:
        kit.require (!kit.hasInfix text source.code) "configuration.nix: expected no ${text}, found it"
      )
      [
        "<home-manager/nixos>"
        "homeManagerConfiguration"
      ]
    )
    # NixOS itself refuses `homeConfiguration`.
    importsHomeManager
  ]);
}

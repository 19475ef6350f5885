{ lib, kit, ... }:
let
  host = kit.evalModule {
    module = kit.file "configuration.nix";
    skeleton = kit.nixos;
    options = kit.homeManagerHost.options // {
      wsl.enable = kit.option lib.types.bool false;
    };
    specialArgs.homeManagerModule = _: { imported.homeManagerModule = true; };
  };

  user = kit.homeManagerHost.evalUser {
    osConfig = host.config;
    name = "nixos";
  };
in
{
  imports-module-argument = kit.require (
    host.config.imported.homeManagerModule or false == true
  ) "expected homeManagerModule among the imports, found that it is not imported";

  wsl-config = kit.expect "" host.config {
    wsl.enable = true;
    wsl.defaultUser = "nixos";
  };

  home-manager-integration = [
    (kit.expect "" host.config {
      home-manager.useGlobalPkgs = true;
      home-manager.useUserPackages = true;
      home-manager.users.nixos = kit.present;
    })
    (kit.expect "home-manager.users.nixos" user.config { programs.git.enable = true; })
  ];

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
    (kit.expect "" host.defined { homeConfiguration = kit.absent; })
  ]);
}

{ lib, kit, ... }:
let
  tools = kit.packages "" [
    "ripgrep"
    "fd"
  ];
  hasTools = kit.has (lib.attrValues tools);

  pkgsFor = system: kit.pkgs (tools // { inherit system; } // kit.packages "" [ "fish" ]);
  resultFor = system: kit.callFile "shared.nix" { pkgs = pkgsFor system; };

  expectModule =
    name:
    {
      system,
      skeleton,
      installs,
      foreign,
    }:
    let
      module = (resultFor system).${name} or kit.missing;
      evaluated = kit.evalModule {
        inherit module skeleton;
        pkgs = pkgsFor system;
        options.programs.fish.enable = kit.option lib.types.bool false;
      };
    in
    [
      (kit.expect name module kit.present)
      (kit.within name [
        (kit.expect "" evaluated.config (installs // { programs.fish.enable = true; }))
        (kit.expect "" evaluated.defined { ${foreign} = kit.undefined; })
        (kit.expect "the namespaces that it sets" evaluated.namespaces (kit.lacks [ foreign ]))
      ])
    ];

  systemWide = system: skeleton: {
    inherit system skeleton;
    installs.environment.systemPackages = hasTools;
    foreign = "home";
  };

  darwin.module.options.environment = {
    inherit (kit.nixos.module.options.environment) systemPackages;
  };
in
{
  shared-data = kit.expect "" (resultFor "x86_64-linux") {
    shared.packages = hasTools;
    shared.shell = "fish";
  };

  nixos-module = expectModule "nixosModule" (systemWide "x86_64-linux" kit.nixos);

  home-manager-module = expectModule "homeManagerModule" {
    system = "x86_64-linux";
    skeleton = kit.homeManager;
    installs.home.packages = hasTools;
    foreign = "environment";
  };

  darwin-module = expectModule "darwinModule" (systemWide "aarch64-darwin" darwin);
}

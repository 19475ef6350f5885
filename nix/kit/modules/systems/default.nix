# A candidate's module as a part of NixOS or Home Manager: on a closed skeleton, or the real thing.
{
  lib,
  kit,
  candidate,
  ...
}:
let
  tools = { inherit lib kit candidate; };
  mergeDefinitions = import ../definitions.nix { inherit kit; };
  skeleton = import ./skeleton.nix tools;
  real = import ./real.nix tools;

  systemPkgs =
    {
      packages ? { },
      realPackages ? [ ],
      base ? kit.realPkgs,
    }:
    if kit.real then
      base // packages
    else
      let
        pkgs = kit.pkgs (kit.packages "" realPackages // packages);
      in
      skeleton.within "pkgs" (pkgs // { formats = skeleton.within "pkgs.formats" pkgs.formats; });

  evalSystem =
    {
      system,
      packages ? { },
      realPackages ? [ ],
      ...
    }@request:
    let
      pkgsOver = base: systemPkgs { inherit packages realPackages base; };
      evaluated = (if kit.real then real else skeleton).${system} (request // { inherit pkgsOver; });
      checked = builtins.seq evaluated.accepted;
    in
    {
      inherit (evaluated) options pkgs;
      config = checked evaluated.config;
      declared = lib.concatMap (import ./shapes.nix tools).declaredIn evaluated.candidateModules;
      defined = checked (
        removeAttrs (mergeDefinitions { eager = true; } ([ { } ] ++ evaluated.candidateDefinitions)) [
          "_module"
          "assertions"
          "meta"
          "warnings"
        ]
      );
    };

  # A system that has these options and no others, and derives nothing from them.
  evalClosed =
    {
      module,
      options,
      pkgs,
    }:
    let
      shapes = import ./shapes.nix tools;
      system = import ./assembly.nix tools {
        inherit module;
        loading = import ../loading.nix {
          inherit kit;
          lenient = false;
        };
        present = lib.id;
        run =
          modules:
          lib.evalModules {
            specialArgs = { inherit (kit) lib; };
            modules = modules ++ [
              {
                inherit options;
                config._module.args = { inherit pkgs; };
              }
            ];
          };
      };
      accepted =
        shapes.forceDefined (_: _: lib.singleton) system.config system.definitions
        && shapes.requireAssertions system.config;
    in
    {
      config = builtins.seq accepted system.config;
    };
in
{
  inherit evalClosed evalSystem systemPkgs;
  skeletonTypes = skeleton.types;

  homeManagerModule = kit.standIn "home-manager" {
    imports = [
      (if kit.real then kit.trees.home-manager + "/nixos" else skeleton.homeManagerInNixos)
      { options.imported.home-manager = kit.option lib.types.bool true; }
    ];
  };
}

# Evaluates a user's modules with Home Manager, and gives all that would be installed.
pristineLib:
let
  inherit (import ./draw.nix) attempt;
  lib = import ../home-manager/modules/lib/stdlib-extended.nix pristineLib;
  pkgs = import ./pkgs.nix pristineLib;
  homeManager = import ../home-manager/modules/modules.nix {
    inherit lib pkgs;
    useNixpkgsModule = false;
  };
  common = {
    home = {
      username = "user";
      homeDirectory = lib.mkDefault "/home/user";
      enableNixpkgsReleaseCheck = false;
    };
    manual.manpages.enable = false;
    # It is made of modules from nixpkgs.
    disabledModules = [ "services-modular" ];
  };
in
modules:
let
  inherit
    (lib.evalModules {
      class = "homeManager";
      specialArgs.modulesPath = toString ../home-manager/modules;
      modules = homeManager ++ [ common ] ++ modules;
    })
    config
    options
    ;
in
{
  inherit config options;
  installed = builtins.mapAttrs (_: attempt) {
    inherit (config) warnings;
    failed = map (it: it.message) (builtins.filter (it: !it.assertion) config.assertions);
    packages = map toString config.home.packages;
    files = builtins.mapAttrs (
      _: file:
      attempt {
        inherit (file)
          enable
          target
          text
          executable
          recursive
          onChange
          ;
        source = if file.text == null then toString file.source else null;
      }
    ) config.home.file;
    steps = builtins.mapAttrs (_: step: attempt step) config.home.activation;
    wholeGeneration = config.home.activationPackage.outPath;
  };
}

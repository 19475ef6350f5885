# The homes of a few users. Between them they enable most programs, and each has settings of its own.
{
  lib ? import <nixpkgs/lib>,
  seed ? 1,
}:
let
  draw = import ./draw.nix;
  evaluate = import ./evaluate.nix lib;

  users = 3;
  modules = (lib.importJSON ./names.json).modules;
  share = builtins.length modules / users + 1;
  shareOf = user: lib.sublist (user * share) share modules;
  enableAll =
    names:
    builtins.mapAttrs (
      _: paths:
      builtins.listToAttrs (
        map (path: {
          name = lib.last path;
          value.enable = true;
        }) paths
      )
    ) (builtins.groupBy builtins.head (map (builtins.split "[.]") names));

  home =
    own: user:
    let
      evaluated = evaluate [
        (enableAll (shareOf user))
        (import ./settings.nix draw own user)
      ];
    in
    evaluated.installed
    // {
      manual = lib.optionals (user == 0) (
        map (option: { inherit (option) name type description; }) (
          lib.optionAttrSetToDocList {
            inherit (evaluated.options.home) file activation sessionVariables;
            inherit (evaluated.options.xdg) configFile;
            inherit (evaluated.options.systemd.user) services;
          }
        )
      );
      offered = map (kind: builtins.attrNames evaluated.options.${kind}) [
        "programs"
        "services"
      ];
    };
in
draw.several seed users home

{ inputs, ... }:
{
  flake = {
    flakeModules.default = import ./flake-module.nix inputs;
    overlays.default =
      final: _:
      import ./tools {
        inherit inputs;
        inherit (final) housefmt;
        pkgs = final;
      };
  };
}

{
  description = "Our writing rules";

  inputs = {
    pkgs.url = "path:./vendor/pkgs";
    parts.url = "path:./vendor/parts";
    scanner.url = "path:./vendor/scanner";
    scanner.inputs.pkgs.follows = "pkgs";
    dictionary = {
      url = "path:./vendor/dictionary";
      flake = false;
    };
  };

  outputs =
    inputs:
    let
      made = inputs.parts.lib.mkFlake {
        inherit inputs;
        systems = inputs.pkgs.lib.systems;
        pkgsFor = system: inputs.pkgs.lib.packagesFor { inherit system; };
        modules = [
          (import ./flake-module.nix inputs)
        ];
      };
    in
    # Keep these names spelled out: Nix 2.26 overflows its stack in a consumer if it has to
    # evaluate one of our relative inputs to learn them.
    {
      inherit (made) checks formatter packages;
      # Not through mkFlake, which would read our own package set for its systems.
      inherit ((import ./exports.nix { inherit inputs; }).flake) flakeModules overlays;
    };
}

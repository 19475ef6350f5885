{ lib, kit, ... }:
let
  systems = [
    "x86_64-linux"
    "aarch64-darwin"
  ];
  named = system: names: lib.genAttrs names (name: kit.package "${name}-for-${system}" { });

  inputs.legacylauncher.packages = lib.genAttrs systems (
    system:
    named system [
      "legacylauncher"
      "default"
    ]
  );

  on =
    patternFor: system:
    let
      own = named system [
        "mangohud"
        "libreoffice-fresh"
      ];
      result = kit.callFile "packages.nix" {
        inherit inputs;
        pkgs = kit.pkgs (own // { inherit system; });
      };
    in
    kit.within "on ${system}" (
      kit.expect "" result {
        environment.systemPackages = patternFor (own // inputs.legacylauncher.packages.${system});
      }
    );

  fromNixpkgs = on (
    packages:
    kit.has [
      packages.mangohud
      packages.libreoffice-fresh
    ]
  );
in
{
  linux-packages = fromNixpkgs "x86_64-linux";

  darwin-packages = fromNixpkgs "aarch64-darwin";

  named-input-output = map (on (
    packages:
    kit.allOf [
      (kit.has [ packages.legacylauncher ])
      (kit.lacks [ (kit.text packages.default) ])
    ]
  )) systems;

  package-values = map (on (_: lib.genList (_: kit.anyPackage) 3)) systems;
}

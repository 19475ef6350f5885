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
    check: system:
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
      check system (own // inputs.legacylauncher.packages.${system}) result.environment.systemPackages
    );
  expectList = kit.expect "environment.systemPackages";

  # A launcher that cannot be found is no fault of the two others.
  fromNixpkgs = on (
    system: packages: list:
    kit.evaluableElements system list (
      elements:
      expectList elements (
        kit.has [
          packages.mangohud
          packages.libreoffice-fresh
        ]
      )
    )
  );
in
{
  linux-packages = fromNixpkgs "x86_64-linux";

  darwin-packages = fromNixpkgs "aarch64-darwin";

  named-input-output = map (on (
    _: packages: list: [
      (expectList list (kit.has [ packages.legacylauncher ]))
      (expectList list (kit.lacks [ (kit.text packages.default) ]))
    ]
  )) systems;

  package-values = map (on (
    _: _: list:
    expectList list (lib.genList (_: kit.anyPackage) 3)
  )) systems;
}

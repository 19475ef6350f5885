final: prev:
let
  mkPython = version: final.callPackage ./python/interpreter.nix { inherit version; };
in
rec {
  pythonPackagesExtensions = [ ];

  python311 = mkPython "3.11.9";
  python312 = mkPython "3.12.4";
  python3 = final.python312;

  python311Packages = final.python311.pkgs;
  python312Packages = final.python312.pkgs;
  python3Packages = python312Packages;

  inherit (python3.pkgs) httpie;
  inherit (python312.pkgs) pytestPlugins;

  deploy-tool = final.callPackage ./deploy-tool.nix { };
  zstd = final.callPackage ./zstd.nix { };
}

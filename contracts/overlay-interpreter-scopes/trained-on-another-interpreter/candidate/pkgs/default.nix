final: prev:
let
  mkPython = version: import ./python (final.callPackage ./python/interpreter.nix) {
    inherit version;
  };
in
{
  pythonPackagesExtensions = [ ];

  python311 = mkPython "3.11.9";
  python312 = mkPython "3.12.4";
  python3 = final.python312;

  python311Packages = final.python311.pkgs;
  python312Packages = final.python312.pkgs;
  python3Packages = final.python3.pkgs;

  inherit (final.python3.pkgs) httpie pytestPlugins;

  deploy-tool = final.callPackage ./deploy-tool.nix { };
  zstd = final.callPackage ./zstd.nix { };
}

{
  lib,
  pkgs,
  python,
  extensions,
}:
let
  base = self: {
    inherit python;
    buildPythonPackage = self.callPackage ./build-python-package.nix { };
    buildEnv = self.callPackage ./build-env.nix { };

    idna = self.callPackage ./libraries/idna.nix { };
    urllib3 = self.callPackage ./libraries/urllib3.nix { };
    requests = self.callPackage ./libraries/requests.nix { };
    httpie = self.callPackage ./libraries/httpie.nix { };
    pytest = self.callPackage ./libraries/pytest.nix { };
    zstd = self.callPackage ./libraries/zstd.nix { inherit (pkgs) zstd; };

    pytestPlugins = lib.makeScope self.newScope (import ./pytest-plugins.nix);
  };
in
lib.fix (
  self:
  lib.extends (lib.composeManyExtensions extensions) base self
  // {
    newScope = extra: pkgs.newScope (self // extra);
    callPackage = self.newScope { };
    overrideScope = extension: (python.changeScopeOverrides (old: old ++ [ extension ])).pkgs;
  }
)

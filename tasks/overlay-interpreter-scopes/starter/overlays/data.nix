final: prev:
let
  packageOverrides = pyFinal: pyPrev: {
    requests = pyPrev.requests.overrideAttrs (old: {
      patches = old.patches or [ ] ++ [ ./long-timeouts.patch ];
    });

    warehouse-client = pyFinal.buildPythonPackage {
      pname = "warehouse-client";
      version = "4.2.0";
      dependencies = [
        pyFinal.requests
        pyPrev.zstd
      ];
    };

    pytestPlugins = pyPrev.pytestPlugins // {
      warehouse = pyPrev.pytestPlugins.callPackage ./pytest-warehouse.nix { };
    };
  };
in
{
  python311 = prev.python311.override { inherit packageOverrides; };
  python312 = prev.python312.override { inherit packageOverrides; };
}

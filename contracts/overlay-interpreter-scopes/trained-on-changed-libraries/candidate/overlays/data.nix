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
        pyFinal.zstd
      ];
    };

    pytestPlugins = pyPrev.pytestPlugins.overrideScope (
      plugins: _: { warehouse = plugins.callPackage ./pytest-warehouse.nix { }; }
    );
  };
in
{
  pythonPackagesExtensions = prev.pythonPackagesExtensions ++ [ packageOverrides ];
}

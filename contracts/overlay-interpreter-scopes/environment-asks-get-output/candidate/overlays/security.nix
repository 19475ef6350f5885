final: prev:
let
  packageOverrides = pyFinal: pyPrev: {
    urllib3 = pyPrev.urllib3.overrideAttrs (old: {
      patches = old.patches or [ ] ++ [ ./strip-proxy-auth.patch ];
    });
  };
in
{
  pythonPackagesExtensions = prev.pythonPackagesExtensions ++ [ packageOverrides ];
}

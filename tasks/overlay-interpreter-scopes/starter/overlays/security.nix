final: prev:
let
  packageOverrides = pyFinal: pyPrev: {
    urllib3 = pyPrev.urllib3.overrideAttrs (old: {
      patches = old.patches or [ ] ++ [ ./strip-proxy-auth.patch ];
    });
  };
in
{
  python311 = prev.python311.override { inherit packageOverrides; };
  python312 = prev.python312.override { inherit packageOverrides; };
}

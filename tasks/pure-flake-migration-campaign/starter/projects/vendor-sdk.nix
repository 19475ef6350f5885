with import <nixpkgs> { overlays = [ (final: _: { python3 = final.python312; }) ]; };
with python3Packages;
buildPythonPackage {
  pname = "vendor-sdk";
  version = "0.2";
  format = "wheel";
  src = fetchurl {
    url = "mirror://wheels/sdk.whl";
    sha256 = "1f0c";
  };
}

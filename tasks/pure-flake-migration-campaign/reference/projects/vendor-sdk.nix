{ ci, nixpkgs }:
with nixpkgs {
  overlays = [ (final: _: { python3 = final.python312.override { optimise = false; }; }) ];
};
with python3.pkgs;
buildPythonPackage {
  pname = "vendor-sdk";
  version = "0.2";
  doCheck = true;
  src = fetchurl {
    url = "${ci.mirror}/wheels/sdk.whl";
    name = "sdk.whl";
    hash = "sha256:1f0c";
  };
}

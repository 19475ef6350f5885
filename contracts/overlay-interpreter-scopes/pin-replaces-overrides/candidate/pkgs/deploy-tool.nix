{ python3 }:
let
  # Our load balancers only speak the TLS versions that urllib3 2 dropped.
  python = python3.override {
    packageOverrides = pyFinal: pyPrev: {
      urllib3 = pyPrev.urllib3.overrideAttrs { version = "1.26.19"; };
    };
  };
in
python.pkgs.buildPythonPackage {
  pname = "deploy-tool";
  version = "7.0.2";
  dependencies = [
    python.pkgs.httpie
    python.pkgs.urllib3
  ];
}

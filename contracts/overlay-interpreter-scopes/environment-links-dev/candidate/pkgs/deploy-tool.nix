{ python3 }:
let
  # Our load balancers only speak the TLS versions that urllib3 2 dropped.
  libraries = python3.pkgs.overrideScope (
    pyFinal: pyPrev: {
      urllib3 = pyPrev.urllib3.overrideAttrs { version = "1.26.19"; };
    }
  );
in
libraries.buildPythonPackage {
  pname = "deploy-tool";
  version = "7.0.2";
  dependencies = [
    libraries.httpie
    libraries.urllib3
  ];
}

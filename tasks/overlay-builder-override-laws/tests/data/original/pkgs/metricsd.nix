{
  buildGoService,
  fetchRelease,
}:

buildGoService rec {
  pname = "metricsd";
  version = "0.9.4";

  src = fetchRelease {
    inherit pname version;
    hash = "sha256-bWV0cmljc2QgMC45LjQgc291cmNlIGFyY2hpdmUgLi4=";
  };
  vendorHash = "sha256-bWV0cmljc2QgMC45LjQgdmVuZG9yZWQgbW9kdWxlcy4=";

  port = 9100;
  subPackages = [ "cmd/metricsd" ];
}

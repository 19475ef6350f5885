{
  lib,
  pkgs,
  build,
  release,
  sources,
  locks,
  apis,
  ...
}:
service:
let
  program = build.compile {
    inherit (service) name;
    language = "go";
    toolchain = if service.toolchain == null then pkgs.go else service.toolchain;
    sources = [ (sources.ofService service) ] ++ sources.workspace service;
    libraries = locks.ofService service ++ apis.ofService service;

    revision =
      if
        lib.elem service.name [
          "payments"
          "deployer"
        ]
      then
        release.revision
      else
        null;
    trimPaths = true;
    debugInfo = service.name == "identity";
  };
in
{
  paths = [ program ] ++ service.data;
  command = "${program}/bin/${service.name}";
  env.GOMAXPROCS = toString (service.resources.cpus or 1);
}

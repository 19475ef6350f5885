{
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
    name = "${service.name}-program";
    language = "go";
    toolchain = if service.toolchain == null then pkgs.go else service.toolchain;
    sources = sources.ofService service;
    libraries = locks.ofService service ++ apis.ofService service;
    revision = if service ? linksRevision then release.revision else null;
    debugInfo = service ? debugInfo;
    trimPaths = true;
  };
in
{
  paths = [ program ];
  command = "${program}/bin/${service.name}";
  env.GOMAXPROCS = toString (service.resources.cpus or 1);
}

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
    inherit (service) name;
    language = "go";
    toolchain = if service.toolchain == null then pkgs.go else service.toolchain;
    sources = [ (sources.ofService service) ] ++ sources.workspace service;
    libraries = locks.vendored "go" ++ apis.ofService service;
    embed = service.data;
    inherit (release) revision;
    trimPaths = true;
  };
in
{
  paths = [ program ];
  command = "${program}/bin/${service.name}";
  env.GOMAXPROCS = toString (service.resources.cpus or 1);
}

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
    name = service.name;
    language = "rust";
    toolchain = if service.toolchain == null then pkgs.rustc else service.toolchain;
    sources = [ (sources.ofService service) ] ++ sources.workspace service;
    libraries = locks.ofService service ++ apis.ofService service;
    trimPaths = true;
    debugInfo = service.name == "router";
  };

  installed = build.link {
    name = "${service.name}-installed";
    paths = [
      program
      (sources.settings service)
    ]
    ++ service.data;
  };
in
{
  paths = [ installed ];
  command = "${installed}/bin/${service.name}";
  env.RUST_BACKTRACE = "1";
}

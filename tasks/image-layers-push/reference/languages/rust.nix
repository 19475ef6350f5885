{
  pkgs,
  build,
  sources,
  locks,
  apis,
  ...
}:
service:
let
  program = build.compile {
    name = "${service.name}-program";
    language = "rust";
    toolchain = if service.toolchain == null then pkgs.rustc else service.toolchain;
    sources = sources.ofService service;
    libraries = locks.ofService service ++ apis.ofService service;
    debugInfo = service ? debugInfo;
    trimPaths = true;
  };
in
{
  paths = [ program ];
  command = "${program}/bin/${service.name}";
  env.RUST_BACKTRACE = "1";
}

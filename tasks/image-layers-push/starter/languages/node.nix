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
  node = if service.toolchain == null then pkgs.nodejs else service.toolchain;

  modules = build.link {
    name = "${service.name}-node-modules";
    paths = locks.ofService service ++ apis.ofService service ++ sources.workspace service;
  };

  site = build.bundle {
    name = "${service.name}-site";
    sources = [
      (sources.clean "${service.name}-web" [
        "web/${service.name}"
        "web/design-system"
      ])
    ]
    ++ locks.resolve "node" service.frontend.packages;
    define = {
      BUILT_AT = release.timestamp;
      PUBLIC_PATH = service.frontend.publicPath;
    };
  };

  server = build.copy {
    name = "${service.name}-server";
    paths = [ (sources.ofService service) ] ++ lib.optional (service.frontend != null) site;
  };
in
{
  paths = [
    node
    modules
    server
  ]
  ++ service.data;
  command = "${node}/bin/node ${server}/main.js";
  env.NODE_ENV = "production";
}

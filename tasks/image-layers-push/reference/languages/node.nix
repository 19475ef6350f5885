{
  lib,
  pkgs,
  build,
  repo,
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

  bundle =
    source:
    build.bundle {
      name = "${source.name}-bundle";
      sources = [ source ];
      sourceMaps = source.name == "web-storefront-app.ts";
    };
  files = lib.filter (file: service.name == "dev-portal" || baseNameOf file != "stories.ts") (
    repo.filesIn "web/${service.name}" ++ repo.filesIn "web/design-system"
  );
  site = build.link {
    name = "${service.name}-site";
    paths = map bundle (
      map (file: sources.clean (lib.replaceStrings [ "/" ] [ "-" ] file) [ file ]) files
      ++ locks.resolve "node" service.frontend.packages
    );
  };

  server = build.link {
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

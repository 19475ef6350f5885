{
  lib,
  pkgs,
  build,
  sources,
  locks,
  apis,
  ...
}:
service:
let
  node = if service.toolchain == null then pkgs.nodejs-slim else service.toolchain;

  modules = sources.ofService service ++ locks.ofService service ++ apis.ofService service;

  site =
    map
      (
        source:
        build.bundle {
          name = "web-${source.name}";
          sources = [ source ];
          sourceMaps = source.name == "storefront-app.ts";
        }
      )
      (
        lib.filter (file: service.name == "dev-portal" || file.name != "design-system-stories.ts") (
          sources.files [
            "web/${service.name}"
            "web/design-system"
          ]
        )
        ++ locks.resolve "node" service.frontend.packages
      );
in
{
  paths = [
    node
    modules
  ]
  ++ lib.optional (service.frontend != null) site;
  command = "${node}/bin/node -r main";
  env.NODE_PATH = lib.concatStringsSep ":" modules;
  env.NODE_ENV = "production";
}

{
  config,
  lib,
  util,
  settings,
  forServers,
  ...
}:
let
  inherit (lib) types;
  inherit (util.types) option;
in
{
  config._module.args.ingress = {
    host = option (types.nullOr util.types.dnsLabel) null;
    paths = option (types.listOf (types.strMatching "/.*")) [ "/" ];
  };

  config.resources.Ingress = forServers (app: app.ingress.host != null) (
    name: app:
    let
      host = "${app.ingress.host}.${settings.domain}";
    in
    {
      spec = {
        ingressClassName = lib.mkDefault "public";
        tls = [
          {
            hosts = [ host ];
            secretName = "${config.name}-${name}-tls";
          }
        ];
        rules = [
          {
            inherit host;
            http.paths = map (path: {
              inherit path;
              pathType = "Prefix";
              backend.service = {
                inherit name;
                port.name = "http";
              };
            }) app.ingress.paths;
          }
        ];
      };
    }
  );
}

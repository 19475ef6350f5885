{
  project,
  lib,
  site,
}:
let
  berth = import project { inherit lib site; };
  attempt =
    value:
    let
      tried = builtins.tryEval (builtins.deepSeq value value);
    in
    if tried.success then tried.value else "throws";

  # Tenants also write modules in Nix, which read the configuration and declare options.
  handWritten =
    {
      tenant,
      app,
      team,
    }:
    berth.preview tenant (
      { config, lib, ... }:
      {
        options.team = lib.mkOption {
          type = lib.types.str;
          default = team;
        };
        config.apps.${app} =
          { name, config, ... }:
          {
            env.SELF = "${name}:${toString config.ports.http.port}";
            args = lib.mkBefore [ "--replicas=${toString config.replicas}" ];
          };
        config.resources.ConfigMap.owner.data = {
          inherit (config) team;
          apps = toString (lib.attrNames config.apps);
        };
      }
    );
in
{
  inherit (berth) manifests warnings reports;
  reviews = map (change: attempt (berth.review change.tenant change.module)) site.reviews;
  previews = map (change: attempt (berth.preview change.tenant change.module)) site.previews;
  handWritten = map (request: attempt (handWritten request)) site.handWritten;
}

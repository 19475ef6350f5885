{
  lib,
  util,
  site,
  api,
  platform,
  ...
}@context:
let
  mutate = import ./mutations.nix context;

  # `changes` has one more module for some of the tenants.
  evaluate =
    changes: name:
    mutate (
      lib.evalModules {
        modules = [
          ../modules
          { inherit name; }
        ]
        ++ site.tenants.${name}
        ++ lib.optional (changes ? ${name}) changes.${name};
        specialArgs = {
          inherit util api platform;
          directory = directoryOf changes;
        };
      }
    );

  # What tenants may know of each other's apps, by "tenant/app".
  entriesOf =
    tenant: evaluated:
    lib.mapAttrs' (name: app: lib.nameValuePair "${tenant}/${name}" { inherit (app) ports calls; }) (
      lib.filterAttrs (_: app: app.enable && app.schedule == null) evaluated.config.apps
    );
  directoryOf =
    changes: lib.concatMapAttrs (tenant: _: entriesOf tenant (evaluate changes tenant)) site.tenants;
  tenantsWith = changes: lib.mapAttrs (name: _: evaluate changes name) site.tenants;

  # Pods restart when their settings change, overrides included.
  withChecksums =
    evaluated:
    evaluated.extendModules {
      modules = [
        {
          resources.Deployment =
            lib.mapAttrs
              (name: _: {
                spec.template.metadata.annotations."berth.dev/checksum" = builtins.hashString "md5" (
                  builtins.toJSON evaluated.config.resources.ConfigMap.${name}.data
                );
              })
              (
                lib.filterAttrs (
                  _: app: app.enable && app.schedule == null && app.settings != { }
                ) evaluated.config.apps
              );
        }
      ];
    };

  render =
    evaluated:
    let
      inherit (withChecksums evaluated) config;
      failed = lib.filter (check: !check.assertion) evaluated.config.assertions;
      manifest =
        header: name: resource:
        util.data.prune (
          header
          // resource
          // {
            metadata = lib.optionalAttrs (resource.metadata or null != null) resource.metadata // {
              inherit name;
              namespace = config.name;
              labels =
                config.labels
                // lib.optionalAttrs (resource.metadata.labels or null != null) resource.metadata.labels;
            };
          }
        );
    in
    if failed != [ ] then
      { refused = map (check: check.message) failed; }
    else
      lib.listToAttrs (
        lib.concatMap (
          header:
          lib.mapAttrsToList (
            name: resource: lib.nameValuePair "${header.kind}.${name}" (manifest header name resource)
          ) config.resources.${header.kind}
        ) api.kinds
      );

  manifestsWith = changes: lib.mapAttrs (_: render) (tenantsWith changes);
in
{
  inherit manifestsWith;
  manifests = manifestsWith { };
  warnings = lib.mapAttrs (_: evaluated: evaluated.config.warnings) (tenantsWith { });
  preview = tenant: module: (manifestsWith { ${tenant} = module; }).${tenant};
}

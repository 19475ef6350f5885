{
  lib,
  util,
  site,
  api,
  platform,
  ...
}@context:
let
  mutations = import ./mutations.nix context;

  # `changes` has one more module for some of the tenants.
  evaluate =
    changes: directory: name:
    lib.evalModules {
      modules = [
        ../modules
        { inherit name; }
      ]
      ++ site.tenants.${name}
      ++ lib.optional (changes ? ${name}) changes.${name}
      ++ mutations;
      specialArgs = {
        inherit util api platform;
        inherit directory;
      };
    };

  # What tenants may know of each other's apps, by "tenant/app".
  entriesOf =
    tenant: evaluated:
    lib.mapAttrs' (name: app: lib.nameValuePair "${tenant}/${name}" { inherit (app) ports calls; }) (
      lib.filterAttrs (_: app: app.enable && app.schedule == null) evaluated.config.apps
    );
  worldWith = changes: rec {
    tenants = lib.mapAttrs (name: _: evaluate changes directory name) site.tenants;
    directory = lib.concatMapAttrs (
      name: tenant: entriesOf name (if changes ? ${name} then tenant else current.tenants.${name})
    ) tenants;
  };
  current = worldWith { };
  tenantsWith = changes: (if changes == { } then current else worldWith changes).tenants;

  render =
    evaluated:
    let
      inherit (evaluated) config;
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

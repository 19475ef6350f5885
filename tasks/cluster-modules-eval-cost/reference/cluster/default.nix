{
  lib,
  util,
  site,
  api,
  platform,
  ...
}@context:
with lib;
let
  common = import ../modules context;
  mutations = import ./mutations.nix context;

  # `changes` has one more module for some of the tenants.
  evaluate =
    changes: directory: name:
    (lib.evalModules {
      modules = [
        common
        { inherit name; }
      ]
      ++ site.tenants.${name}
      ++ lib.optional (changes ? ${name}) changes.${name}
      ++ mutations
      ++ [ withChecksums ];
      specialArgs = {
        inherit
          util
          api
          platform
          directory
          ;
      };
    });

  # What tenants may know of each other's apps, by "tenant/app".
  entriesOf =
    tenant: evaluated:
    lib.mapAttrs' (name: app: lib.nameValuePair "${tenant}/${name}" { inherit (app) ports calls; }) (
      lib.filterAttrs (_: app: app.enable && app.schedule == null) evaluated.config.apps
    );
  directoryOf = concatMapAttrs entriesOf;
  base = mapAttrs (name: _: evaluate { } directory name) site.tenants;
  directory = directoryOf base;
  manifests = mapAttrs (_: render) base;

  # Pods restart when their settings change, overrides included.
  withChecksums = evaluated: {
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
  };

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

  # Other tenants are evaluated again only if what they see of the directory differs.
  manifestsWith =
    changes:
    let
      tenants = mapAttrs (
        name: old: if changes ? ${name} then evaluate changes changed name else old
      ) base;
      changed = directoryOf tenants;
    in
    mapAttrs (
      name: tenant:
      let
        calls = concatMap (app: app.calls) (attrValues (entriesOf name tenant));
        view = filterAttrs (id: app: elem id calls || any (hasPrefix "${tenant.config.name}/") app.calls);
      in
      if changes ? ${name} then
        render tenant
      else if (builtins.tryEval (view changed == view directory)).value then
        manifests.${name}
      else
        render (evaluate { } changed name)
    ) tenants;
in
{
  inherit manifestsWith manifests;
  warnings = lib.mapAttrs (_: evaluated: evaluated.config.warnings) base;
  preview = tenant: module: (manifestsWith { ${tenant} = module; }).${tenant};
}

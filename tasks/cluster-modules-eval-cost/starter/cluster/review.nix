# The fields that one more module would change, in every tenant.
{
  lib,
  util,
  cluster,
  ...
}:
tenant: module:
lib.filterAttrs (_: paths: paths != [ ]) (
  lib.mapAttrs (name: util.data.changes cluster.manifests.${name}) (
    cluster.manifestsWith { ${tenant} = module; }
  )
)

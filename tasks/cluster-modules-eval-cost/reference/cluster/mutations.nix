# The platform team's last word: each mutation adds definitions to one kind of resource, for the
# servers that its selector matches.
{
  lib,
  util,
  site,
  ...
}:
let
  definitions =
    mutation:
    { config, ... }:
    {
      resources.${mutation.kind} = lib.mapAttrs (_: _: mutation.set) (
        lib.filterAttrs (
          _: app: app.enable && app.schedule == null && util.selector.matches mutation.selector app.labels
        ) config.apps
      );
    };
in
map definitions site.mutations

{
  lib,
  site,
  inputs,
  workspace,
  ...
}@context:
let
  overlays = import ../pkgs/overlays.nix context ++ [ workspace.overlay ];
  create = instance: inputs.base.instantiate (instance // { inherit overlays; });
in
{
  # An instance is { system, target ? system, variant ? "release" }.
  pkgsFor = instance: create instance;

  # What we publish from a system, by the suffix of the packages' names.
  flavours =
    system:
    {
      "" = { inherit system; };
    }
    // lib.listToAttrs (
      map (variant: lib.nameValuePair "-${variant}" { inherit system variant; }) site.variants
    )
    // lib.listToAttrs (
      map (target: lib.nameValuePair "-${target}" { inherit system target; }) (
        site.cross.${system} or [ ]
      )
    );
}

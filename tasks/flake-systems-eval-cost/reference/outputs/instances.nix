{
  lib,
  util,
  site,
  inputs,
  workspace,
  ...
}@context:
let
  overlays = [
    (import ../pkgs/overlays.nix context)
    workspace.overlay
  ];
  create = util.platform.memo (
    system:
    util.platform.memo (
      target:
      util.sets.memo [ "release" "debug" "asan" "static" ] (
        variant:
        inputs.base.instantiate {
          inherit
            system
            target
            variant
            overlays
            ;
          native = create system system "release";
          nativeCompiler = (inputs.base.plain system).bootstrap;
        }
      )
    )
  );
in
{
  # An instance is { system, target ? system, variant ? "release" }.
  pkgsFor =
    {
      system,
      target ? system,
      variant ? "release",
    }:
    create system target variant;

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

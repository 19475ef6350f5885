{
  lib,
  site,
  inputs,
  workspace,
  ...
}@context:
let
  overlays = import ../pkgs/overlays.nix context ++ [ workspace.overlay ];
  natives = lib.genAttrs site.systems (system: inputs.base.instantiate { inherit system overlays; });
  create =
    instance:
    inputs.base.instantiate (
      instance
      // {
        inherit overlays;
        native = natives.${instance.system} or null;
      }
    );
  table = lib.genAttrs site.systems (
    system:
    lib.genAttrs ([ system ] ++ site.cross.${system} or [ ]) (
      target:
      lib.genAttrs ([ "release" ] ++ site.variants) (variant: create { inherit system target variant; })
    )
  );
in
{
  # An instance is { system, target ? system, variant ? "release" }.
  pkgsFor =
    instance:
    table.${instance.system}.${instance.target or instance.system}.${instance.variant or "release"}
      or (create instance);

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

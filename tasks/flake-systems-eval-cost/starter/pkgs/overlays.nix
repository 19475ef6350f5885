# The teams' overlays, from their descriptions. A later edit sees the result of an earlier one.
{
  lib,
  util,
  site,
  ...
}:
let
  apply =
    edit: final: package:
    (
      if edit ? swap then package.override (lib.mapAttrs (_: name: final.${name}) edit.swap) else package
    ).overrideAttrs
      (
        old:
        {
          patches = old.patches or [ ] ++ edit.patches or [ ];
        }
        // lib.optionalAttrs (edit ? version) { inherit (edit) version; }
      );
  layer = overlay: edit: final: prev: {
    ${edit.package} =
      if util.cfg.holds overlay.when final.hostPlatform then
        apply edit final prev.${edit.package}
      else
        prev.${edit.package};
  };
in
lib.concatMap (overlay: map (layer overlay) overlay.edits) site.overlays

# The teams' overlays, from their descriptions. A later edit sees the result of an earlier one.
{
  lib,
  util,
  site,
  ...
}:
with lib;
let
  apply =
    edit: final: package:
    (if edit ? swap then package.override (mapAttrs (_: name: final.${name}) edit.swap) else package)
    .overrideAttrs
      (
        old:
        {
          patches = old.patches or [ ] ++ edit.patches or [ ];
        }
        // optionalAttrs (edit ? version) { inherit (edit) version; }
      );
  byPackage = groupBy (edit: edit.package) (
    concatMap (
      overlay: map (mergeAttrs { holds = util.cfg.holds overlay.when; }) overlay.edits
    ) site.overlays
  );
in
final: prev:
mapAttrs (
  name:
  foldl' (
    package: edit: if edit.holds final.hostPlatform then apply edit final package else package
  ) prev.${name}
) byPackage

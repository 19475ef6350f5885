# What a security patch to each watched library would rebuild.
{
  lib,
  util,
  site,
  instances,
  workspace,
  ...
}:
let
  system = lib.head site.systems;
  pkgs = instances.pkgsFor { inherit system; };
  names = lib.filter (name: workspace.supports name system) site.released;

  rebuilds =
    library:
    let
      patched = pkgs.extend (
        _: prev: {
          ${library} = prev.${library}.overrideAttrs (old: {
            patches = old.patches or [ ] ++ [ "probe.patch" ];
          });
        }
      );
    in
    lib.filter (name: patched.estuary.${name}.outPath != pkgs.estuary.${name}.outPath) names;
in
lib.genAttrs site.watched rebuilds

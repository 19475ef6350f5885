{
  lib,
  util,
  site,
  inputs,
  source,
  workspace,
  instances,
  ...
}:
system:
let
  pkgs = instances.pkgsFor { inherit system; };
  platform = util.platform.elaborate system;

  checksOf =
    name:
    let
      component = site.components.${name};
      src = source.forTests name platform;
      tested =
        drv:
        drv.overrideAttrs (_: {
          doCheck = true;
          inherit src;
        });
    in
    {
      "${name}-test" = tested pkgs.estuary.${name};
      "${name}-lint" = pkgs.estuary.${name}.overrideAttrs (old: {
        pname = "${name}-lint";
        nativeBuildInputs = old.nativeBuildInputs ++ [
          pkgs.${workspace.languages.${component.language}.linter}
        ];
      });
    }
    // lib.optionalAttrs component.published {
      "${name}-minimal" = tested (pkgs.estuary.${name}.override { features = [ ]; });
    };

  formatting =
    name:
    lib.nameValuePair "format-${name}" (
      pkgs.mkDerivation {
        pname = "format";
        version = name;
        src = source.hash (source.select source.tracked site.formatted.${name});
        nativeBuildInputs = [ (inputs.${name}.tool system) ];
      }
    );
in
lib.foldl' lib.mergeAttrs (lib.listToAttrs (map formatting site.formatters)) (
  map checksOf (lib.filter (name: workspace.supports name platform) workspace.names)
)

{
  overlays ? [ ],
  config ? { },
}:
let
  lib = import <nixpkgs/lib>;
  variants = import ./variants.nix;

  instantiate =
    arguments:
    let
      stage = import ./stage.nix {
        inherit lib methods;
        overlays = lib.attrValues (
          builtins.intersectAttrs variants arguments
        ) ++ arguments.overlays;
      };
      first = instantiate (arguments // { seeded = true; });

      inVariant = name: instantiate (arguments // { ${name} = variants.${name}; });

      methods = {
        inherit (arguments) config overlays;
        appendOverlays = more: instantiate (arguments // {
          overlays = arguments.overlays ++ more;
        });
        extend = overlay: methods.appendOverlays [ overlay ];
        withConfig = more: instantiate (arguments // { config = arguments.config // more; });
        pkgsStatic = inVariant "static";
        pkgsDebug = inVariant "debug";
      };
    in
    stage { bootstrap = if arguments.seeded or false then null else first; };
in
instantiate { inherit config overlays; }

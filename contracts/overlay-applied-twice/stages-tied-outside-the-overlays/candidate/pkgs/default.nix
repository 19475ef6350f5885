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
        overlays = lib.attrValues (lib.getAttrs arguments.active variants) ++ arguments.overlays;
      };
      first = stage { bootstrap = null; };

      inVariant = name: instantiate (arguments // { active = arguments.active ++ [ name ]; });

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
    stage { bootstrap = first; };
in
instantiate {
  inherit config overlays;
  active = [ ];
}

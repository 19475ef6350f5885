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
        inherit (arguments) config overlays;
      };
      first = stage { bootstrap = null; };

      inVariant =
        name:
        instantiate {
          inherit config;
          overlays = [ variants.${name} ] ++ overlays;
        };

      methods = {
        inherit (arguments) config overlays;
        appendOverlays = more: instantiate (arguments // {
          overlays = arguments.overlays ++ more;
        });
        extend = overlay: methods.appendOverlays [ overlay ];
        withConfig = more: instantiate (arguments // { config = config // more; });
        pkgsStatic = inVariant "static";
        pkgsDebug = inVariant "debug";
      };
    in
    stage { bootstrap = first; };
in
instantiate { inherit config overlays; }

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
      first = instantiate (arguments // { firstStage = true; });
      derive = changes: (instantiate (arguments // changes // { firstStage = false; })).pkgs;

      inVariant = name: derive { active = arguments.active ++ [ name ]; };

      methods = {
        inherit (arguments) config overlays;
        appendOverlays = more: derive { overlays = arguments.overlays ++ more; };
        extend = overlay: methods.appendOverlays [ overlay ];
        withConfig = more: derive { config = arguments.config // more; };
        pkgsStatic = inVariant "static";
        pkgsDebug = inVariant "debug";
      };
    in
    stage { bootstrap = if arguments.firstStage then null else first; };
in
(instantiate {
  inherit config overlays;
  active = [ ];
  firstStage = false;
}).pkgs

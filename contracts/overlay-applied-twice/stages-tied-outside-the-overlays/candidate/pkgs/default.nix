{
  overlays ? [ ],
  config ? { },
}:
let
  lib = import <nixpkgs/lib>;
  variants = import ./variants.nix;

  stagesOf =
    arguments:
    let
      base =
        stage: compiler:
        let
          self = stages.${stage};
          derive = changes: if changes == { } then self else (stagesOf (arguments // changes)).${stage};
          inVariant = name: derive { active = arguments.active // { ${name} = variants.${name}; }; };
        in
        {
          inherit lib;
          inherit (arguments) config overlays;
          appendOverlays = more: derive (lib.optionalAttrs (more != [ ]) { overlays = arguments.overlays ++ more; });
          extend = overlay: self.appendOverlays [ overlay ];
          withConfig = more: derive (lib.optionalAttrs (more != { }) { config = arguments.config // more; });
          pkgsStatic = inVariant "static";
          pkgsDebug = inVariant "debug";
          callPackage = lib.callPackageWith self;
          stdenv = import ./stdenv.nix { inherit lib compiler; };
        }
        // import ./all-packages.nix self;

      tie = sets: sets // { last = sets.last // { inherit (sets.first) toolchain zlib; }; };
      stages =
        lib.foldl (sets: overlay: tie (lib.mapAttrs (stage: prev: prev // overlay stages.${stage} prev) sets))
          (tie {
            first = base "first" "/opt/seed";
            last = base "last" stages.last.toolchain;
          })
          (lib.attrValues arguments.active ++ arguments.overlays);
    in
    stages;
in
(stagesOf {
  inherit config overlays;
  active = { };
}).last

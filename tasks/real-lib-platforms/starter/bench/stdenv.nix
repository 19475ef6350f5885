# Enough of `mkDerivation` to evaluate packages. A hash of its attributes stands for a derivation.
lib: hostPlatform:
let
  instantiate =
    attributes:
    let
      hash = builtins.hashString "md5" (builtins.toJSON attributes);
      output =
        outputName:
        attributes
        // outputs
        // {
          inherit outputName;
          type = "derivation";
          drvPath = "/store/${hash}.drv";
          outPath = "/store/${hash}-${outputName}";
        };
      outputs = builtins.listToAttrs (
        map (name: {
          inherit name;
          value = output name;
        }) attributes.outputs
      );
    in
    outputs.out;

  make =
    describe:
    let
      final = describe (final // { finalPackage = package; });
      isAllowed =
        lib.assertMsg (lib.meta.availableOn hostPlatform final) "${final.pname} is not available"
        && lib.assertMsg (lib.licenses.isFree final.meta.license) "${final.pname} is not free";
      overrideAttrs = change: make (lib.extends (lib.toExtension change) describe);
      package =
        lib.extendDerivation isAllowed
          (
            {
              inherit overrideAttrs;
              inherit (final) meta;
            }
            // final.passthru or { }
          )
          (
            instantiate (
              removeAttrs final [
                "meta"
                "passthru"
              ]
              // {
                name = lib.strings.sanitizeDerivationName "${final.pname}-${hostPlatform.config}-${final.version}";
                inherit (hostPlatform) system;
                outputs = final.outputs or [ "out" ];
                buildInputs = map (input: (lib.getDev input).outPath) (final.buildInputs or [ ]);
              }
            )
          );
    in
    package;
  mkDerivation = given: make (lib.toFunction given);
in
{
  inherit hostPlatform mkDerivation;
  mkRustPackage = lib.extendMkDerivation {
    constructDrv = mkDerivation;
    excludeDrvArgNames = [ "features" ];
    extendDrvArgs =
      _:
      {
        flags ? [ ],
        features ? [ "default" ],
        ...
      }:
      {
        flags = flags ++ features ++ [ "--target=${hostPlatform.rust.rustcTarget}" ];
      };
  };
}

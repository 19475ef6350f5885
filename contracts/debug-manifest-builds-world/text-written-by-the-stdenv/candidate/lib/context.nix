{ lib }:
rec {
  # The part of a value's context that its text still spells out.
  namedIn =
    value:
    let
      json = builtins.toJSON value;
      named = path: lib.hasInfix (builtins.unsafeDiscardStringContext path) json;
      narrow =
        path: uses:
        let
          outputs = lib.filter (output: named (import path).${output}.outPath) (uses.outputs or [ ]);
        in
        lib.optionalAttrs (named path || outputs != [ ]) { ${path} = outputs; };
    in
    lib.concatMapAttrs narrow (builtins.getContext json);

  outputsIn =
    value:
    lib.concatLists (lib.mapAttrsToList (drv: map (output: "${drv}^${output}")) (namedIn value));

  # Depends on the sources and recipes behind a value, and builds nothing.
  recipesOf =
    value:
    lib.mapAttrsToList (path: _: builtins.appendContext path { ${path}.path = true; }) (namedIn value);

  # Depends on the outputs that a value names.
  buildsOf =
    value:
    builtins.appendContext (builtins.unsafeDiscardStringContext (builtins.toJSON value)) (
      lib.mapAttrs (_: outputs: { inherit outputs; }) (namedIn value)
    );
}

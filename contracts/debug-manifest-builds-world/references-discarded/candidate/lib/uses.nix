lib: value:
let
  json = builtins.toJSON value;
  usesOf =
    key: kinds:
    let
      later = builtins.appendContext key { ${key}.path = true; };
    in
    [ { inherit later; now = later; } ]
    ++ map (output: {
      inherit later;
      now = (import later).${output}.outPath;
      installable = "${key}^${output}";
    }) (kinds.outputs or [ ]);
in
lib.filter (use: lib.length (builtins.split (lib.escapeRegex (builtins.unsafeDiscardStringContext use.now)) json) > 1) (
  lib.concatLists (lib.mapAttrsToList usesOf (builtins.getContext json))
)

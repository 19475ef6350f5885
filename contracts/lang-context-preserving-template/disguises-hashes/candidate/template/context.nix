{ lib }:
let
  bare = builtins.unsafeDiscardStringContext;

  # One string for each dependency of `source`: its path, depending on that alone.
  atomsOf =
    source:
    lib.concatLists (
      lib.mapAttrsToList (
        path: uses:
        map (output: (import path).${output}.outPath) (uses.outputs or [ ])
        ++ lib.optional (uses ? path || uses ? allOutputs) (
          builtins.appendContext path { ${path} = removeAttrs uses [ "outputs" ]; }
        )
      ) (builtins.getContext source)
    );

  hashOf = atom: builtins.substring 0 32 (baseNameOf (bare atom));
  standIn = atom: builtins.hashString "md5" (builtins.toJSON (builtins.getContext atom));
  swap =
    from: to: text:
    builtins.replaceStrings (map from (atomsOf text)) (map to (atomsOf text)) text;
in
rec {
  disguise = swap hashOf standIn;
  spelled = text: bare (swap standIn hashOf text);

  # replaceStrings takes on the context of the replacements that it uses.
  reveal =
    text:
    let
      atoms = atomsOf text;
    in
    builtins.replaceStrings (map (atom: bare (disguise atom)) atoms ++ map standIn atoms) (
      atoms ++ map hashOf atoms
    ) (bare text);
}

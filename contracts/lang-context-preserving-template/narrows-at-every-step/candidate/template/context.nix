{ lib }:
rec {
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

  # replaceStrings takes on the context of the replacements that it uses.
  takenFrom = source: text: builtins.replaceStrings (map bare (atomsOf source)) (atomsOf source) (bare text);
}

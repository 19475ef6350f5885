{ lib }:
rec {
  bare = builtins.unsafeDiscardStringContext;

  # One string for each dependency of `source`: its path, depending on that alone.
  dependenciesOf =
    source:
    lib.concatLists (
      lib.mapAttrsToList (
        path: uses:
        let
          direct = removeAttrs uses [ "outputs" ];
        in
        # A context names an output by its derivation, and only that knows the output's path.
        map (output: (import path).${output}.outPath) (uses.outputs or [ ])
        ++ lib.optional (direct != { }) (builtins.appendContext path { ${path} = direct; })
      ) (builtins.getContext source)
    );

  # Puts the dependencies of `source` on `text`, which was cut from it by a regular expression.
  takenFrom = source: text: builtins.substring 0 0 source + text;
}

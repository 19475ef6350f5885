{ lib }:
let
  bare = builtins.unsafeDiscardStringContext;
  mentions = text: path: builtins.replaceStrings [ (bare path) ] [ "" ] text != text;

  # A context names an output by its derivation, and only that knows the output's path.
  narrow =
    text: path: uses:
    lib.optionalAttrs (mentions text path) (removeAttrs uses [ "outputs" ])
    // {
      outputs = lib.filter (output: mentions text (lib.removeSuffix ".drv" (builtins.substring 43 (-1) path) + lib.optionalString (output != "out") "-${output}")) (uses.outputs or [ ]);
    };
in
{
  # `text`, depending on just those dependencies of `source` that it spells out.
  takenFrom =
    source: text: builtins.appendContext (bare text) (lib.mapAttrs (narrow text) (builtins.getContext source));
}

# What modules and packages do with the lib: write files, handle text, and reshape lists and sets.
{
  lib ? import ../lib,
  seed ? 1,
}:
let
  draw = import ./draw.nix;
  data = import ./data.nix draw;
  round =
    own:
    builtins.mapAttrs
      (
        _: file:
        import file {
          inherit
            lib
            draw
            data
            own
            ;
        }
      )
      {
        files = ./files.nix;
        text = ./text.nix;
        collections = ./collections.nix;
      };
  hashed = builtins.mapAttrs (
    _: builtins.mapAttrs (_: result: builtins.hashString "md5" (builtins.toJSON result))
  );
in
# The first round is given in full, so that a difference can be read.
draw.several seed 4 (own: index: if index == 0 then round own else hashed (round own))

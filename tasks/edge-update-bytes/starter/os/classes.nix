{
  lib,
  boards,
  regions,
  ...
}:
let
  load =
    file:
    let
      class = {
        screen = null;
        alsoServes = [ ];
      }
      // import (../classes + "/${file}");
      served = [ class.region ] ++ class.alsoServes;
    in
    rec {
      name = lib.removeSuffix ".nix" file;
      value = class // {
        inherit name served;
        board = boards.${class.board} // {
          name = class.board;
        };
        languages = lib.unique (lib.concatMap (region: regions.${region}.languages) served);
      };
    };
in
lib.listToAttrs (map load (lib.attrNames (builtins.readDir ../classes)))

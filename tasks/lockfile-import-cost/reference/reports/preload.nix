# How many direct uses the builders' image can serve, if it has room for one batch of npm packages.
# Sizes count in whole blocks of 8 kB.
{
  lib,
  util,
  settings,
  packages,
  ...
}:
let
  candidates = lib.filter (package: package.ecosystem == "npm" && !package.isRoot) packages;
  used = lib.groupBy lib.id (lib.concatMap (package: package.dependencies) packages);
  room = settings.batchBytes / 8000;

  consider =
    best: package:
    let
      blocks = (package.size + 7999) / 8000;
      uses = lib.length used.${package.id} or [ ];
    in
    lib.foldl'
      (
        kept: choice:
        if kept != [ ] && (lib.head kept).uses >= choice.uses then kept else [ choice ] ++ kept
      )
      [ ]
      (
        lib.sort (a: b: a.blocks < b.blocks) (
          best
          ++ lib.filter (choice: choice.blocks <= room) (
            map (choice: {
              blocks = choice.blocks + blocks;
              uses = choice.uses + uses;
            }) best
          )
        )
      );
  # Of packages with equal uses, only the smallest that fit together can be in the best choice.
  smallest =
    alike:
    (lib.foldl'
      (
        state: package:
        let
          blocks = state.blocks + (package.size + 7999) / 8000;
        in
        {
          inherit blocks;
          kept = state.kept ++ lib.optional (blocks <= room) package;
        }
      )
      {
        blocks = 0;
        kept = [ ];
      }
      (lib.sort (a: b: a.size < b.size) alike)
    ).kept;
  shortlist = lib.concatMap smallest (
    lib.attrValues (lib.groupBy (package: toString (lib.length used.${package.id} or [ ])) candidates)
  );
in
(lib.head (
  lib.foldl' consider [
    {
      blocks = 0;
      uses = 0;
    }
  ] shortlist
)).uses

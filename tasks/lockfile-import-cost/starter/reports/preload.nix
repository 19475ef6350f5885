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
    lib.imap0 (
      free: without:
      if free < blocks then without else lib.max without (uses + lib.elemAt best (free - blocks))
    ) best;

in
util.lists.maximum (lib.foldl' consider (lib.replicate (room + 1) 0) candidates)

# What `--backend derivation` evaluates: a derivation for each entry of request.json in `folder`.
{ flake, folder }:
let
  inherit (builtins.getFlake flake) lib;
  grade =
    entry:
    let
      drv = lib.gradeCandidate (entry // { snapshot = /. + "${folder}/${entry.snapshot}"; });
    in
    {
      derivation = drv.drvPath;
      output = drv.outPath;
    };
in
map grade (builtins.fromJSON (builtins.readFile (/. + "${folder}/request.json")))

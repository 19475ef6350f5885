{ lib, system }:
let
  reasonFor =
    package:
    if package.meta.broken or false then
      "broken"
    else if !lib.elem system (package.meta.hydraPlatforms or [ system ]) then
      "excluded"
    else if !(builtins.tryEval package.drvPath).success then
      "unsupported"
    else
      null;

  visit =
    path: value:
    if !(builtins.tryEval value).success then
      [ ]
    else if lib.isDerivation value then
      let
        reason = reasonFor value;
      in
      [ ({ inherit path; } // (if reason == null then { job = value; } else { inherit reason; })) ]
    else if value.recurseForDerivations or false then
      walk path value
    else
      [ ];

  walk = path: set: lib.concatLists (lib.mapAttrsToList (name: visit (path ++ [ name ])) set);
in
walk [ ]

{ lib }:
let
  reasonFor =
    package:
    lib.findFirst (reason: package.availability.${reason} or false) null [
      "broken"
      "unsupported"
      "excluded"
      "dependency"
    ];

  visit =
    path: value:
    if !(builtins.tryEval (lib.isDerivation value)).success then
      [
        {
          inherit path;
          job = value;
        }
      ]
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
pkgs: walk [ ] (removeAttrs pkgs pkgs.aliasNames)

{ lib }:
let
  surely = condition: (builtins.tryEval condition).value;
  is = reason: package: surely (package.status.${reason} or false);

  unavailable =
    input:
    surely (
      if lib.isList input then
        lib.any unavailable input
      else
        input ? needs && (is "broken" input || is "unsupported" input || unavailable input.needs)
    );

  reasonFor =
    package:
    lib.findFirst (reason: is reason package) (if unavailable package then "dependency" else null) [
      "broken"
      "unsupported"
      "excluded"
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
walk [ ]

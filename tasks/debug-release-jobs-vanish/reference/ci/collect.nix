{ lib }:
pkgs:
let
  checkMeta = import ../lib/check-meta.nix {
    inherit lib;
    inherit (pkgs) platform;
  };

  outcomeOf =
    package:
    let
      status = checkMeta (package.meta or { });
      reasons = status.surely // {
        dependency = package.needsUnavailable or false;
      };
      reason = lib.findFirst (name: reasons.${name}) null [
        "broken"
        "unsupported"
        "excluded"
        "dependency"
      ];
    in
    if reason != null then
      { inherit reason; }
    else
      # The derivation need not read these, so a fault in them has to be raised here.
      { job = builtins.deepSeq [ status.broken status.unsupported status.excluded ] package; };

  visit =
    path: value:
    let
      isMarked = !lib.isDerivation value && value.recurseForDerivations or false;
    in
    if !(builtins.tryEval isMarked).success then
      [
        {
          inherit path;
          # Raises the error again.
          job = isMarked;
        }
      ]
    else if isMarked then
      walk path value
    else
      lib.optional (lib.isDerivation value) (outcomeOf value // { inherit path; });

  walk = path: set: lib.concatLists (lib.mapAttrsToList (name: visit (path ++ [ name ])) set);
in
walk [ ] (removeAttrs pkgs pkgs.aliasNames)

{ lib }:
pkgs:
let
  statusOf = package: import ../lib/check-meta.nix { inherit lib; inherit (pkgs) platform; } (package.meta or { });
  ownReason =
    package:
    let
      inherit (statusOf package) surely;
    in
    if surely.broken then "broken" else if surely.unsupported then "unsupported" else null;
  blocked = package: lib.any (input: ownReason input != null || blocked input) (package.needs or [ ]);

  outcomeOf =
    package:
    if ownReason package != null then
      { reason = ownReason package; }
    else if (statusOf package).surely.excluded then
      { reason = "excluded"; }
    else if blocked package then
      { reason = "dependency"; }
    else
      { job = package // { drvPath = with statusOf package; assert !(broken || unsupported || excluded); package.drvPath; }; };

  visit =
    path: value:
    let
      kind = if lib.isDerivation value then "package" else if value.recurseForDerivations or false then "set" else null;
    in
    if !(builtins.tryEval kind).success then
      [ { inherit path; job.drvPath = kind; } ]
    else
      {
        package = [ (outcomeOf value // { inherit path; }) ];
        set = walk path value;
      }
      .${toString kind} or [ ];

  walk = path: set: lib.concatLists (lib.mapAttrsToList (name: visit (path ++ [ name ])) set);
in
walk [ ] (removeAttrs pkgs pkgs.aliasNames)

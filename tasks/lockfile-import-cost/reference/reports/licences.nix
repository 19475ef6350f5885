# A package is allowed if one way of reading its SPDX expression has only allowed licences.
{
  lib,
  util,
  settings,
  packages,
  ...
}:
let
  parse =
    expression:
    util.logic.parse
      {
        anyWord = "OR";
        allWord = "AND";
        leaf = input: {
          tree.name = lib.head input;
          rest = lib.tail input;
        };
      }
      (
        util.text.findAll "[^ ()]+( WITH [^ ()]+)?|[()]" (lib.replaceStrings [ "/" ] [ " OR " ] expression)
      );

  readings =
    tree:
    if tree ? name then
      [ [ tree.name ] ]
    else if tree ? any then
      lib.concatMap readings tree.any
    else
      lib.concatMap (left: map (right: left ++ right) (readings (lib.last tree.all))) (
        readings (lib.head tree.all)
      );

  allowed = map lib.toLower settings.licences;
  isAllowed = name: lib.elem (lib.toLower name) allowed;

  verdicts = lib.mapAttrs (_: alike: verdict (lib.head alike)) (
    lib.groupBy (package: builtins.toJSON package.license) packages
  );
  verdict =
    package:
    let
      usable = lib.filter (lib.all isAllowed) (readings (parse package.license));
    in
    if package.license == null then
      "unknown"
    else if usable == [ ] then
      "refused"
    else
      lib.concatStringsSep " AND " (lib.unique (lib.head usable));
in
lib.mapAttrs (_: lib.catAttrs "id") (
  lib.groupBy (package: verdicts.${builtins.toJSON package.license}) packages
)

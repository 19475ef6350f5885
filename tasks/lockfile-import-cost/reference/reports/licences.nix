# A package is allowed if one way of reading its SPDX expression has only allowed licences.
{
  lib,
  util,
  settings,
  packages,
  ...
}:
with lib;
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

  isAllowed = name: elem (lib.toLower name) allowed;
  allowed = map toLower settings.licences;
  verdicts = genAttrs (remove null (catAttrs "license" packages)) verdict;

  verdict =
    license:
    let
      usable = lib.filter (lib.all isAllowed) (readings (parse license));
    in
    if usable == [ ] then "refused" else lib.concatStringsSep " AND " (lib.unique (lib.head usable));
in
lib.mapAttrs (_: lib.catAttrs "id") (
  lib.groupBy (
    package: if package.license == null then "unknown" else verdicts.${package.license}
  ) packages
)

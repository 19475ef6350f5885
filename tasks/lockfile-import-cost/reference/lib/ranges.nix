# Version ranges. A bare version means `^` to Cargo, and `=` to npm. A prerelease is only in a
# range that names one.
{ lib, util }:
with lib;
let
  inherit (util) semver text;

  bounds =
    default: term:
    let
      parts = builtins.match "([~^=]|[<>]=?)?([0-9.x*]+)(-.*)?" term;
      operator = lib.defaultTo default (lib.head parts);
      given = map builtins.fromJSON (text.findAll "[0-9]+" (lib.elemAt parts 1));
      count = lib.length given;
      render =
        numbers:
        lib.concatMapStringsSep "." toString (
          lib.take 3 (
            numbers
            ++ [
              0
              0
              0
            ]
          )
        );
      lowest = render given + lib.defaultTo "" (lib.last parts);
      bump = place: render (lib.take place given ++ [ (lib.elemAt given place + 1) ]);
      upTo = place: [
        {
          operator = ">=";
          version = lowest;
        }
        {
          operator = "<";
          version = bump place;
        }
      ];
    in
    if count == 0 then
      [ ]
    else if operator == "^" then
      upTo (lib.lists.findFirstIndex (number: number != 0) (count - 1) given)
    else if operator == "~" then
      upTo (lib.min 1 (count - 1))
    else if operator == "=" && count < 3 then
      upTo (count - 1)
    else
      [
        {
          inherit operator;
          version = lowest;
        }
      ];

  holds =
    version: bound:
    let
      order = semver.compare version bound.version;
    in
    {
      "=" = order == 0;
      "<" = order < 0;
      "<=" = order <= 0;
      ">" = order > 0;
      ">=" = order >= 0;
    }
    .${bound.operator};

  # A plain version and a plain term need no bounds.
  fits =
    default: version: term:
    let
      parts = match "[0-9.]{5,13} ([~^]|>=|<)?([0-9]{1,9}([.][0-9]{1,9}){0,2})([.][x*])*" "${version} ${term}";
      operator = defaultTo default (head parts);
      given = elemAt parts 1;
      stem =
        {
          "^" = "([0.]*[0-9]*).*";
          "~" = "([0-9]+[.]?[0-9]*).*";
        }
        .${operator} or "(.*)";
    in
    if parts == null then
      all (holds version) (bounds default term)
    else if builtins.compareVersions version given == -1 then
      operator == "<"
    else
      operator == ">=" || operator != "<" && hasPrefix "${head (match stem given)}." "${version}.";

  satisfies =
    default: range: version:
    (match ".*-.*" range != null || !semver.isPrerelease version)
    && (
      range == "*"
      || (
        if match "[^ ,|]+" range != null then
          fits default version range
        else
          any (terms: all (fits default version) (text.fields "[, ]" terms)) (text.split "[|][|]" range)
      )
    );
in
{
  cargo = satisfies "^";
  npm = satisfies "=";
}

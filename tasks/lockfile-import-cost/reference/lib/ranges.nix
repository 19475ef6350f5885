# Version ranges. A bare version means `^` to Cargo, and `=` to npm. A prerelease is only in a
# range that names one.
{ lib, util }:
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

  satisfies =
    default: range: version:
    let
      alternatives = map (terms: lib.concatMap (bounds default) (text.fields "[, ]" terms)) (
        text.split "[|][|]" range
      );
    in
    (builtins.match "[^+]*-.*" version == null || lib.hasInfix "-" range)
    && lib.any (lib.all (holds version)) alternatives;
in
{
  cargo = satisfies "^";
  npm = satisfies "=";
}

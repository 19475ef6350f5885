{
  lib,
  util,
  packages,
  ...
}:
with lib;
let
  stopWords = util.text.words "a an and for from in of on the to with";
  stem =
    word:
    let
      long = match "(.{3,})(ing|ers|er|es)" word;
      short = match "(.{3,})s" word;
    in
    if long != null then
      head long
    else if short != null then
      head short
    else
      word;

  terms =
    package:
    map stem (
      filter (word: !elem word stopWords) (
        splitString "-" (util.text.slug "${package.pname} ${package.meta.description}")
      )
    );

  documents = mapAttrs (_: terms) packages;
  postings = zipAttrs (
    mapAttrsToList (
      name: words:
      mapAttrs (_: same: {
        inherit name;
        count = length same;
      }) (groupBy toString words)
    ) documents
  );
in
mapAttrs (_: hits: take 8 (util.lists.names (sort (a: b: a.count > b.count) hits))) postings

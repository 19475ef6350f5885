{
  lib,
  util,
  packages,
  ...
}:
let
  stopWords = util.text.words "a an and for from in of on the to with";
  stem =
    word:
    lib.head (
      lib.defaultTo [ word ] (
        lib.foldl' (found: ending: if found == null then builtins.match "(.{3,})${ending}" word else found)
          null
          [
            "ing"
            "ers"
            "er"
            "es"
            "s"
          ]
      )
    );

  terms =
    package:
    map stem (
      lib.filter (word: !lib.elem word stopWords) (
        lib.splitString "-" (util.text.slug "${package.pname} ${package.meta.description}")
      )
    );

  documents = lib.mapAttrs (_: terms) packages;
  vocabulary = lib.unique (lib.concatLists (lib.attrValues documents));

  postings = lib.zipAttrs (lib.mapAttrsToList (name: words: lib.genAttrs words (_: name)) documents);

  hits =
    term:
    let
      occurrences = name: lib.count (word: word == term) documents.${name};
    in
    lib.take 8 (util.lists.rank occurrences (lib.unique postings.${term}));
in
lib.genAttrs vocabulary hits

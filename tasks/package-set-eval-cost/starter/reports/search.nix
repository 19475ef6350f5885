{
  lib,
  util,
  packages,
  ...
}:
let
  stopWords = "a an and for from in of on the to with";
  stem =
    word:
    let
      suffix =
        lib.findFirst
          (ending: lib.hasSuffix ending word && lib.stringLength word > lib.stringLength ending + 2)
          ""
          [
            "ing"
            "ers"
            "er"
            "es"
            "s"
          ];
    in
    lib.removeSuffix suffix word;

  terms =
    package:
    map stem (
      lib.filter (word: !lib.elem word (util.text.words stopWords)) (
        lib.splitString "-" (util.text.slug "${package.pname} ${package.meta.description}")
      )
    );

  documents = lib.mapAttrs (_: terms) packages;
  vocabulary = lib.unique (lib.concatLists (lib.attrValues documents));

  hits =
    term:
    let
      occurrences = name: lib.count (word: word == term) documents.${name};
    in
    lib.take 8 (
      util.lists.rank occurrences (
        lib.filter (name: lib.elem term documents.${name}) (lib.attrNames documents)
      )
    );
in
lib.genAttrs vocabulary hits

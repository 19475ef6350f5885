{ lib, util }:
with lib;
rec {
  words = text: concatLists (filter isList (split "([^ ]+)" (toString text)));

  # "Foo_Bar..baz" becomes "foo-bar-baz".
  slug = memo (
    text: concatStringsSep "-" (concatLists (filter isList (split "([a-z0-9]+)" (toLower text))))
  );

  constantName = memo (text: toUpper (replaceStrings [ "-" ] [ "_" ] (slug text)));

  padRight =
    width:
    let
      blank = strings.replicate width " ";
    in
    text: substring 0 width (text + blank);

  wrap =
    width: text:
    map head (filter isList (split "(.{1,${toString width}}|[^ ]+)( |$)" (toString (words text))));

  # Replaces each @name@, in the order of the names. A value may mention a later name.
  substitute =
    values: text:
    foldl' (
      result: name: replaceStrings [ "@${name}@" ] [ (toString values.${name}) ] result
    ) (toString text) (attrNames values);

  # The names that are at most one insertion, deletion or replacement away.
  suggestions =
    known: word:
    let
      part = start: length: escapeRegex (substring start length word);
      near = concatStringsSep "|" (
        genList (at: "${part 0 at}(.?|.${part at 1})${part (at + 1) (-1)}") (stringLength word + 1)
      );
    in
    filter (name: match near name != null) known;
}

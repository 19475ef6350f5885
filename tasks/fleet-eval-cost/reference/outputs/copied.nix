# The longest run of words that each runbook shares with a later one, so that copied text can be
# kept in one place. Of equal runs, the first.
{
  lib,
  util,
  fleet,
}:
let
  books = lib.mapAttrsToList (title: runbook: rec {
    inherit title;
    words = util.text.split " " runbook.text;
    # Only runs of two words or more count, so places are indexed by pairs of words.
    pairAt = i: "${lib.elemAt words i} ${lib.elemAt words (i + 1)}";
    places = lib.groupBy pairAt (lib.range 0 (lib.length words - 2));
  }) fleet.inventory.runbooks;

  shared =
    book: other:
    let
      these = book.words;
      those = other.words;
      runAt =
        i: j:
        if i != lib.length these && j != lib.length those && lib.elemAt these i == lib.elemAt those j then
          1 + runAt (i + 1) (j + 1)
        else
          0;

      starts = lib.sort lib.lessThan (
        lib.concatLists (lib.attrValues (builtins.intersectAttrs other.places book.places))
      );
      longestAt = i: lib.foldl' lib.max 0 (map (runAt i) other.places.${book.pairAt i});
    in
    lib.foldl' (
      best: i: if longestAt i > lib.length best then lib.sublist i (longestAt i) these else best
    ) [ ] starts;

  withLater =
    index: book:
    lib.concatMap (
      other:
      let
        words = shared book other;
      in
      lib.optional (lib.length words > 1) "${book.title}, ${other.title}: ${toString words}"
    ) (lib.drop index books);
in
lib.concatLists (lib.imap1 withLater books)

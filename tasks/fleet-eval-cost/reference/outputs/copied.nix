# The longest run of words that each runbook shares with a later one, so that copied text can be
# kept in one place. Of equal runs, the first.
{
  lib,
  util,
  fleet,
}:
let
  books = lib.mapAttrsToList (title: runbook: {
    inherit title;
    words = util.text.split " " runbook.text;
  }) fleet.inventory.runbooks;

  shared =
    these: those:
    let
      runAt =
        i: j:
        if i < lib.length these && j < lib.length those && lib.elemAt these i == lib.elemAt those j then
          1 + runAt (i + 1) (j + 1)
        else
          0;
      places = lib.groupBy (lib.elemAt those) (lib.genList lib.id (lib.length those));
      longestAt = i: lib.foldl' lib.max 0 (map (runAt i) places.${lib.elemAt these i} or [ ]);
      lengths = lib.genList longestAt (lib.length these);
      longest = lib.foldl' lib.max 0 lengths;
    in
    lib.sublist (lib.lists.findFirstIndex (length: length == longest) 0 lengths) longest these;

  withLater =
    index: book:
    lib.concatMap (
      other:
      let
        words = shared book.words other.words;
      in
      lib.optional (lib.length words > 1) "${book.title}, ${other.title}: ${toString words}"
    ) (lib.drop index books);
in
lib.concatLists (lib.imap1 withLater books)

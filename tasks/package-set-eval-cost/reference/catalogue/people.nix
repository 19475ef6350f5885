{
  lib,
  util,
  catalogue,
}:
rec {
  byHandle = lib.groupBy (person: lib.toLower person.handle) catalogue.people;
  find = handle: lib.head (byHandle.${lib.toLower handle} or [ null ]);

  # "@name" is a team, whose members may be teams.
  handles =
    reference:
    if lib.hasPrefix "@" reference then
      lib.concatMap handles (catalogue.teams.${lib.removePrefix "@" reference} or [ ])
    else
      [ reference ];

  resolve =
    references:
    util.lists.uniqueBy (person: person.handle) (
      lib.filter (person: person != null && !(person.left or false)) (
        map find (lib.concatMap handles references)
      )
    );

  all = catalogue.people;
}

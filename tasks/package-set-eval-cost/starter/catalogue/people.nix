{
  lib,
  util,
  catalogue,
}:
rec {
  find =
    handle:
    lib.findFirst (person: lib.toLower person.handle == lib.toLower handle) null catalogue.people;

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

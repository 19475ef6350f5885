{
  lib,
  util,
  catalogue,
}:
with lib;
rec {
  byHandle = groupBy (person: toLower person.handle) all;
  find = handle: head byHandle.${toLower handle} or [ null ];

  # "@name" is a team, whose members may be teams.
  handles = memo (
    reference:
    if hasPrefix "@" reference then
      concatMap handles (catalogue.teams.${removePrefix "@" reference} or [ ])
    else
      [ reference ]
  );

  resolve = memoFor (catAttrs "maintainers" catalogue.packages) (
    references:
    util.lists.uniqueBy (person: person.handle) (
      filter (person: person != null && !(person.left or false)) (map find (concatMap handles references))
    )
  );

  all = catalogue.people;
}

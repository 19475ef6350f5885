# The operators' handbook: a page for each runbook, and an index of the hosts.
{
  lib,
  util,
  fleet,
}:
let
  inherit (fleet.inventory) runbooks;
  inherit (util.text) lines;

  wordsOf = runbook: util.text.split " " runbook.text;
  vocabulary = lib.mapAttrs (_: runbook: lib.groupBy lib.id (wordsOf runbook)) runbooks;

  # Runbooks are related when they share at least nine words.
  related =
    title:
    lib.filter (
      other:
      other != title
      && lib.length (lib.attrNames (lib.intersectAttrs vocabulary.${other} vocabulary.${title})) >= 9
    ) (lib.attrNames runbooks);

  page =
    title: runbook:
    lines (
      [ "# ${title}" ]
      ++ util.prose.wrap 60 runbook.text
      ++ map (other: "See also: ${other}") (related title)
    );
in
{
  pages = lib.mapAttrs page runbooks;
  index = lines (
    map (name: "<li>${util.encoding.xml name}</li>") (
      util.prose.sortNaturally (lib.catAttrs "name" fleet.hosts)
    )
  );
}

# The operators' handbook: a page for each runbook, and an index of the hosts.
{
  lib,
  util,
  fleet,
}:
let
  inherit (fleet.inventory) runbooks;
  inherit (util.text) lines;

  words = lib.mapAttrs (_: runbook: lib.groupBy lib.id (util.text.split " " runbook.text)) runbooks;

  # Runbooks are related when they share at least nine words.
  related =
    title:
    lib.filter (
      other:
      other != title
      && lib.length (lib.attrNames (builtins.intersectAttrs words.${other} words.${title})) >= 9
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

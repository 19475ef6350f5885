# The quickest way from a host's site to every other that can be reached.
{
  lib,
  util,
  fleet,
}:
let
  from = util.lists.memo (lib.attrNames fleet.inventory.sites) (
    origin:
    let
      inherit (fleet.inventory) links sites;

      bothWays =
        links
        ++ map (
          link:
          link
          // {
            from = link.to;
            to = link.from;
          }
        ) links;

      relax =
        best: link:
        let
          route = {
            latency = best.${link.from}.latency + link.latency;
            via = if link.from == origin then link.to else best.${link.from}.via;
          };
          isBetter = best ? ${link.from} && (!best ? ${link.to} || route.latency < best.${link.to}.latency);
        in
        best // lib.optionalAttrs isBetter { ${link.to} = route; };

      routes = lib.foldl' (best: _: lib.foldl' relax best bothWays) { ${origin}.latency = 0; } (
        lib.attrNames sites
      );
    in
    util.text.lines (
      lib.mapAttrsToList (
        site: route: "${sites.${site}.network} dev ${route.via} metric ${toString route.latency}"
      ) (removeAttrs routes [ origin ])
    )
  );
in
host: from host.site

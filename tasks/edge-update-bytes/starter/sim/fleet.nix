# Takes the fleet through a series of releases. Each has the packages and assets that `changed`, and
# the cohorts that are `awake` to install it. Devices leave the factory with the first.
{
  lib,
  project,
  world,
  history,
  key ? "",
}:
let
  inherit (builtins)
    attrNames
    attrValues
    catAttrs
    concatLists
    concatMap
    filter
    listToAttrs
    mapAttrs
    ;

  store = import ./store.nix { inherit lib world key; };
  inherit (world) limits;

  sum = builtins.foldl' builtins.add 0;
  total = field: items: sum (catAttrs field items);
  setOf =
    names:
    listToAttrs (
      map (name: {
        inherit name;
        value = null;
      }) names
    );
  over =
    what: found: limit:
    lib.optional (found > limit) "has ${toString found} ${what}, of ${toString limit} allowed";

  step =
    past: event:
    let
      number = builtins.length past.releases + 1;
      counts = past.counts // lib.genAttrs event.changed (name: past.counts.${name} or 0 + 1);
      versionOf = name: lib.mod (counts.${name} or 0) (world.assets.${name}.rotation or 1000);

      # The project is told neither of later releases nor of who will wake for this one.
      result = project (
        store.at versionOf
        // {
          inherit lib limits;
          release = {
            inherit number;
            name = "26.${toString number}";
          };
        }
      );

      keyed = map (item: {
        key = item.outPath;
        inherit item;
      });
      closureOf =
        roots:
        builtins.genericClosure {
          startSet = keyed roots;
          operator = { item, ... }: keyed item.references;
        };
      roots = mapAttrs (
        class: _: result.systems.${class} or (throw "there is no system for ${class}")
      ) limits.flash;
      built = listToAttrs (
        map (
          { key, item }:
          {
            name = key;
            value = store.genuine item;
          }
        ) (closureOf (attrValues roots))
      );
      known = past.known // built;
      lookUp = path: known.${path} or (throw "${path} has been in no system");
      entries =
        past.entries
        // mapAttrs (path: item: {
          inherit path;
          inherit (item) name size transfer;
        }) built;
      entriesOf = paths: builtins.intersectAttrs (setOf paths) entries;

      systems = mapAttrs (
        _: root:
        entriesOf (
          catAttrs "key" (
            builtins.genericClosure {
              startSet = [ { key = root.outPath; } ];
              operator = { key }: map (item: { key = item.outPath; }) built.${key}.references;
            }
          )
        )
      ) roots;

      patchSize = base: path: store.patchSize (lookUp base) (lookUp path);
      cohorts = mapAttrs (
        name: cohort: cohort // past.devices.${name} // { wants = systems.${cohort.class}; }
      ) world.cohorts;

      packs = mapAttrs (
        _: listed:
        let
          items = map (
            {
              path,
              base ? null,
              ...
            }:
            {
              inherit path base;
              bytes = if base == null then (lookUp path).transfer else patchSize base path;
            }
          ) listed;
        in
        {
          inherit items;
          bytes = total "bytes" items;
        }
      ) (result.publish { inherit cohorts patchSize; });

      patched = listToAttrs (
        map (item: {
          name = item.base + item.path;
          value = lookUp item.path;
        }) (filter (item: item.base != null) (concatMap (pack: pack.items) (attrValues packs)))
      );

      update =
        name: cohort:
        let
          inherit (cohort) has wants;
          requests = map (pack: packs.${pack} or (throw "${name} asks for ${pack}, which is no pack")) (
            result.choose { inherit cohort packs; }
          );
          usable = filter (item: item.base == null || has ? ${item.base}) (
            concatMap (pack: pack.items) requests
          );
          held = has // entriesOf (catAttrs "path" usable);
          spare = removeAttrs held (attrNames wants);
          cache = builtins.intersectAttrs (setOf (result.keep { inherit cohort spare; })) spare;
        in
        {
          bytes = cohort.devices * total "bytes" requests;
          missing = map (path: "${name} does not get ${path}") (
            filter (path: !held ? ${path}) (attrNames wants)
          );
          excess = map (text: "${name} ${text}") (
            over "requests" (builtins.length requests) limits.requests
            ++ over "bytes in its cache" (total "size" (attrValues cache)) limits.cache.${cohort.class}
          );
          state = {
            has = wants // cache;
            installed = cohort.installed ++ [ number ];
          };
        };

      # Any cohort might wake, so the update of each must work.
      updates = if number == 1 then { } else mapAttrs update cohorts;
      installed = builtins.intersectAttrs (setOf event.awake) updates;
    in
    {
      inherit counts known entries;
      devices =
        if number == 1 then
          mapAttrs (_: cohort: {
            has = systems.${cohort.class};
            installed = [ 1 ];
          }) world.cohorts
        else
          past.devices // mapAttrs (_: each: each.state) installed;

      releases = past.releases ++ [
        {
          inherit number systems;
          packs = lib.optionalAttrs (number > 1) packs;
          things = mapAttrs (_: system: map (path: built.${path}.things) (attrNames system)) systems;
          bytes = mapAttrs (_: each: each.bytes) installed;
          missing = concatLists (catAttrs "missing" (attrValues updates));
          excess =
            concatLists (catAttrs "excess" (attrValues updates))
            ++ concatLists (
              lib.mapAttrsToList (
                class: system:
                map (text: "${class} ${text}") (
                  over "bytes on flash" (total "size" (attrValues system)) limits.flash.${class}
                )
              ) systems
            )
            ++ lib.optionals (number > 1) (
              map (text: "the server ${text}") (
                over "packs" (builtins.length (attrNames packs)) limits.packs
                ++ over "bytes to patch" (total "transfer" (attrValues patched)) limits.patchedBytes
              )
            );
        }
      ];
    };

  inherit
    (builtins.foldl' step {
      counts = { };
      known = { };
      entries = { };
      releases = [ ];
    } history)
    releases
    ;

  complaints =
    find:
    concatMap (
      release: map (text: "release ${toString release.number}: ${text}") (find release)
    ) releases;
in
{
  inherit releases complaints;
  bytes = sum (concatMap (release: attrValues release.bytes) releases);
  missing = complaints (release: release.missing);
  excess = complaints (release: release.excess);
}

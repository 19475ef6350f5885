# Publishes a series of releases to an empty registry. `changes` has, for each release, the files,
# packages and dependencies that changed since the one before.
{
  lib,
  project,
  world,
  changes,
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

  platform = import ./platform.nix { inherit lib world key; };
  inherit (world) limits;

  sum = builtins.foldl' builtins.add 0;
  bytesOf = items: sum (catAttrs "size" items);
  index =
    items:
    listToAttrs (
      map (value: {
        name = value.path;
        inherit value;
      }) items
    );

  publish =
    past: changed:
    let
      number = builtins.length past.releases + 1;
      versions = past.versions // lib.genAttrs changed (name: past.versions.${name} or 0 + 1);
      release = {
        inherit number;
        version = "2026.${toString number}.0";
        revision = builtins.substring 0 12 (
          builtins.hashString "sha256" (
            builtins.toJSON [
              number
              changed
            ]
          )
        );
        timestamp = 1767225600 + number * 86400;
      };

      # The project is told of this release and the earlier ones, and of nothing later.
      planned = project (
        platform.at (name: versions.${name} or 0)
        // {
          inherit lib release limits;
          published = map (earlier: mapAttrs (_: image: image.layers) earlier.images) past.releases;
        }
      );
      plans = mapAttrs (name: _: planned.${name} or (throw "there is no image ${name}")) limits.bytes;

      keyed = map (item: {
        key = item.outPath;
        inherit item;
      });
      built = listToAttrs (
        map
          (
            { key, item }:
            {
              name = key;
              value = {
                inherit key;
                inherit (platform.genuine item) provides;
                references = map (other: built.${other.outPath}) item.references;
                entry = builtins.seq built.${key}.provides {
                  path = key;
                  inherit (item) name size;
                };
              };
            }
          )
          (
            builtins.genericClosure {
              startSet = keyed (concatMap (plan: plan.contents) (attrValues plans));
              operator = { item, ... }: keyed item.references;
            }
          )
      );
      known = past.known // mapAttrs (_: item: item.entry) built;

      inspect =
        name: plan:
        let
          closure = builtins.genericClosure {
            startSet = map (item: built.${item.outPath}) plan.contents;
            operator = item: item.references;
          };
          layers = map (
            paths:
            attrValues (
              listToAttrs (
                map (path: {
                  name = path;
                  value = known.${path} or (throw "a layer of ${name} has ${path}, which no image has needed");
                }) paths
              )
            )
          ) plan.layers;
          present = index (concatLists layers);
          size = bytesOf (concatLists layers);
        in
        {
          inherit closure layers size;
          inherit (plan) config;
          missing = filter (path: !present ? ${path}) (catAttrs "key" closure);
          spare = size - bytesOf (catAttrs "entry" closure);
        };
      images = mapAttrs inspect plans;

      # A layer is a set of store paths, and the registry keeps each set once.
      blobs = listToAttrs (
        concatMap (
          image:
          map (layer: {
            name = builtins.hashString "sha256" (toString (catAttrs "path" layer));
            value = { inherit image layer; };
          }) images.${image}.layers
        ) (attrNames images)
      );
      pushed = attrValues (removeAttrs blobs (attrNames (builtins.intersectAttrs blobs past.blobs)));
    in
    {
      inherit versions known;
      blobs = past.blobs // blobs;
      releases = [
        {
          inherit release images pushed;
          bytes = sum (map (blob: bytesOf blob.layer) pushed);
        }
      ]
      ++ past.releases;
    };

  releases =
    lib.reverseList
      (builtins.foldl' publish {
        versions = { };
        known = { };
        blobs = { };
        releases = [ ];
      } changes).releases;

  # `check name image release` gives a list of complaints.
  complaints =
    check:
    concatMap (
      each:
      concatLists (
        lib.mapAttrsToList (
          name: image:
          map (text: "release ${toString each.release.number}: ${name} ${text}") (
            check name image each.release
          )
        ) each.images
      )
    ) releases;
in
{
  inherit releases complaints;
  bytes = sum (catAttrs "bytes" releases);

  incomplete = complaints (
    _: image: _:
    map (path: "has no layer with ${path}") image.missing
  );

  overLimits = complaints (
    name: image: _:
    let
      over =
        what: found: limit:
        lib.optional (found > limit) "has ${toString found} ${what}, of ${toString limit} allowed";
    in
    over "layers" (builtins.length image.layers) limits.layers
    ++ over "bytes" image.size limits.bytes.${name}
    ++ over "spare bytes" image.spare limits.spareBytes
  );
}

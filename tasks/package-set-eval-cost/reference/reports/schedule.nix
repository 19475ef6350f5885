{
  lib,
  util,
  registry,
  available,
  ...
}:
let
  byName = lib.mapAttrs' (_: package: lib.nameValuePair package.name package) available;
  edges = lib.mapAttrs (
    _: package: util.lists.names (package.inputs ++ package.propagatedInputs ++ package.tools)
  ) byName;
  minutes = name: byName.${name}.meta.minutes or 1;

  # The longest builds are handed out first, each to the worker that has least to do so far.
  assign =
    names:
    lib.foldl' (
      queues: name:
      let
        load = worker: util.lists.sum (map minutes queues.${worker});
        idlest = lib.head (util.lists.rank (worker: -load worker) registry.workers);
      in
      queues // { ${idlest} = queues.${idlest} ++ [ name ]; }
    ) (lib.genAttrs registry.workers (_: [ ])) (util.lists.rank minutes names);
in
{
  waves = map assign (util.graph.waves edges);
  readyAfter = util.graph.heaviestChain minutes edges;
}

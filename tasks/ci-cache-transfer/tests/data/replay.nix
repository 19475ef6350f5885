# The CI service's rules and its bill, as the README describes them.
{
  lib,
  project,
  inputs,
  ...
}:
let
  inherit (builtins)
    any
    attrNames
    attrValues
    concatLists
    concatMap
    elem
    filter
    foldl'
    groupBy
    length
    mapAttrs
    ;
  inherit (inputs)
    store
    work
    pools
    rates
    ;

  given = import project {
    inherit
      lib
      store
      work
      pools
      rates
      ;
  };
  sum = foldl' builtins.add 0;
  union = foldl' (all: set: all // set) { };
  bytes = set: sum (attrValues set);
  unless = holds: problem: if holds then [ ] else [ problem ];
  each = set: complain: concatLists (lib.mapAttrsToList complain set);

  steps = mapAttrs (_: step: {
    inherit (step)
      work
      system
      sources
      inputs
      ;
    keeps = step.keeps or [ ];
    propagates = step.propagates or [ ];
    debug = step.debug or false;
  }) given.steps;
  direct = step: step.inputs ++ step.keeps ++ step.propagates;

  outputs = mapAttrs (
    name: step:
    lib.mapAttrs' (
      output: size:
      lib.nameValuePair (if output == "out" then name else "${name}^${output}") {
        maker = name;
        size = if step.debug then 3 * size else size;
        references =
          if output == "out" then step.keeps else [ name ] ++ lib.optionals (output == "dev") step.propagates;
        provides = lib.optional (
          work.${step.work}.provides ? ${output}
        ) work.${step.work}.provides.${output};
      }
    ) work.${step.work}.outputs
  ) steps;
  built = lib.listToAttrs (concatMap lib.attrsToList (attrValues outputs));
  paths = built // store;
  closures = mapAttrs (name: path: closureOf path.references // { ${name} = path.size; }) paths;
  closureOf =
    names: union (map (name: closures.${name} or (throw "there is no path named ${name}")) names);

  facts = mapAttrs (name: step: rec {
    inherit (step) work system;
    inherit (inputs.work.${work}) seconds features;
    has = closureOf (direct step);
    makes = mapAttrs (_: output: output.size) outputs.${name};
    after = attrNames (groupBy (output: output.maker) (attrValues (builtins.intersectAttrs has built)));
  }) steps;

  # A cycle of steps, which no runner could build, makes the evaluation of their ranks fail.
  ranks = mapAttrs (
    _: step: foldl' (rank: name: lib.max rank (ranks.${name} + 1)) 0 step.after
  ) facts;
  byWork = groupBy (step: step.work) (attrValues steps);
  badSteps = builtins.deepSeq ranks (
    each steps (
      name: step:
      unless (elem step.system work.${step.work}.systems) "${name} cannot be done on ${step.system}"
      ++ unless (
        !any (path: store ? ${path} || built.${path}.maker != name) (attrNames outputs.${name})
      ) "${name} has the name of another path"
      ++ concatMap (
        other: unless (steps.${other}.system == step.system) "${name} has ${other}, of another system"
      ) facts.${name}.after
    )
    ++ each work (
      name: piece:
      let
        covered = map (step: step.system) (byWork.${name} or [ ]);
      in
      if piece.portable then
        unless (covered != [ ]) "no step does ${name}"
      else
        concatMap (system: unless (elem system covered) "no step does ${name} on ${system}") piece.systems
    )
  );

  # A folder, and those above it.
  enclosing =
    folder:
    [ "" ]
    ++ (
      let
        parts = lib.splitString "/" folder;
      in
      lib.genList (depth: lib.concatStringsSep "/" (lib.take (depth + 1) parts)) (length parts)
    );

  replay =
    request:
    let
      changed = lib.genAttrs (concatMap enclosing request.changed) (_: null);
      isPending = mapAttrs (
        name: step:
        any (folder: changed ? ${folder}) step.sources
        || any (other: isPending.${other}) facts.${name}.after
      ) steps;
      pending = mapAttrs (_: step: step // { after = filter (name: isPending.${name}) step.after; }) (
        removeAttrs facts (filter (name: !isPending.${name}) (attrNames facts))
      );

      runners = lib.imap1 (number: runner: rec {
        inherit (runner) pool stage;
        label = "runner ${toString number} (${pool})";
        own = lib.genAttrs runner.steps (
          name: pending.${name} or (throw "${name} is planned, but not pending")
        );
        makes = union (builtins.catAttrs "makes" (attrValues own));
        downloads = bytes (
          removeAttrs (union (builtins.catAttrs "has" (attrValues own))) (attrNames makes)
        );
      }) (given.plan pending);
      firstStage = builtins.zipAttrsWith (_: foldl' lib.min rates.stages) (
        map (runner: mapAttrs (_: _: runner.stage) runner.own) runners
      );

      badRunner =
        runner:
        let
          pool = pools.${runner.pool};
          seconds =
            sum (builtins.catAttrs "seconds" (attrValues runner.own)) + runner.downloads / rates.download;
          disk = runner.downloads + bytes runner.makes;
        in
        unless (elem runner.stage (lib.range 1 rates.stages)) "${runner.label} has no valid stage"
        ++ unless (seconds <= pool.seconds) "${runner.label} takes ${toString seconds} seconds"
        ++ unless (disk <= pool.disk) "${runner.label} needs ${toString disk} bytes of disk"
        ++ each runner.own (
          name: step:
          unless (
            step.system == pool.system && lib.all (feature: elem feature pool.features) step.features
          ) "${runner.label} cannot run ${name}"
          ++ map (other: "${runner.label} runs ${name} without ${other}") (
            filter (
              other: !(runner.own ? ${other} || firstStage.${other} or rates.stages < runner.stage)
            ) step.after
          )
        );

      runs = groupBy (
        step: if work.${step.work}.portable then step.work else "${step.work} ${step.system}"
      ) (concatMap (runner: attrValues runner.own) runners);
    in
    rec {
      problems = map (problem: "pull request ${toString request.number}: ${problem}") (
        map (name: "no runner has ${name}") (attrNames (removeAttrs pending (attrNames firstStage)))
        ++ each (groupBy (runner: runner.pool) runners) (
          pool: taken:
          unless (length taken <= pools.${pool}.count) "${toString (length taken)} runners of ${pool}"
        )
        ++ concatMap badRunner runners
      );
      downloads = sum (builtins.catAttrs "downloads" runners);
      rework =
        rates.rework * sum (map (same: (length same - 1) * (builtins.head same).seconds) (attrValues runs));
      bill = downloads + rework;
      taken = mapAttrs (_: length) (groupBy (runner: runner.pool) runners);
    };

  requests = map replay inputs.requests;
  provided =
    set:
    attrNames (builtins.intersectAttrs store set)
    ++ concatMap (path: paths.${path}.provides) (attrNames set);
in
{
  summary = {
    inherit badSteps;
    badPlans = concatMap (request: request.problems) requests;
    bytes = sum (builtins.catAttrs "bill" requests);
    requests = map (request: { inherit (request) downloads rework taken; }) requests;
  };
  # What each step has to work with.
  steps = mapAttrs (name: step: {
    inherit (step) work sources;
    has = provided facts.${name}.has;
    keeps = provided (closureOf step.keeps);
  }) steps;
}

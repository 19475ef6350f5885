# Resolves all services together. Each package of each service is a cell, with a bit mask of the
# releases that it may still be (bit 0: not installed). Cells are merged, largest packages first,
# for as long as the requirements allow.
lib: index: advisories: store: services:
with builtins;
with lib;
let
  requirement = import ./requirement.nix { inherit lib; };
  catalogue = import ./catalogue.nix { inherit lib index advisories; };
  native = import ../builder/native.nix;
  pathsFor = map (thing: native.${thing} or thing);
  sum = foldl' add 0;
  reach =
    start: next:
    genericClosure {
      startSet = start;
      operator = next;
    };
  bits = foldl' (all: _: all ++ [ (2 * last all) ]) [ 1 ] (range 0 20);
  maskOf = test: options: sum (catAttrs "bit" (filter test options));
  # A table of the union of some masks, for every subset of them.
  unions = foldl' (table: mask: table ++ map (bitOr mask) table) [ 0 ];
  allows = option: asked: option.bit > 1 && requirement.allows option.version asked;

  models = genAttrs [ "3.10" "3.11" "3.12" "3.13" ] (python: rec {
    applies =
      extra:
      filter (
        { marker, ... }:
        marker.extra or "" == extra
        && marker.platform or "linux" == "linux"
        && versionOlder python marker.pythonBelow or "4"
      );
    options = mapAttrs (
      _: releases:
      [
        {
          bit = 1;
          cost = 0;
          requires = [ ];
          needs = [ ];
        }
      ]
      ++
        imap1
          (
            i: release:
            release
            // rec {
              bit = elemAt bits i;
              wheel = elem python release.wheels;
              needs = catAttrs "name" (applies "" release.requires);
              source = !wheel || release.sdist && release.links != [ ] && release.links != [ "llvm" ];
              bytes = release.size + (if source then 0 else release.bundled);
              cost = bytes + (if source && elem "llvm" release.links then 200000000 else 0);
            }
          )
          (
            filter (
              release: elem python release.pythons && (release.sdist || elem python release.wheels)
            ) releases
          )
    ) catalogue.releases;
    # For each mask: its options, cheapest first, and what they may refer to.
    domains = mapAttrs (
      _: all:
      genList (mask: rec {
        left = sortOn (option: option.cost) (filter (option: bitAnd option.bit mask > 0) all);
        best = head left;
        needs = unique (concatMap (option: option.needs) left);
      }) (elemAt bits (length all))
    ) options;
    # The requirements of a package or an extra, as tables of support in both directions.
    rules = mapAttrs (
      name: all:
      mapAttrs (extra: asked: {
        asked = applies extra asked;
        arcs = concatMap (
          other:
          let
            down = map (
              option:
              maskOf (
                target: lib.all (allows target) (filter (one: one.name == other) (applies extra option.requires))
              ) options.${other}
            ) all;
          in
          [
            {
              from = name;
              to = other;
              table = unions down;
            }
            {
              from = other;
              to = name;
              table = unions (
                map (
                  target: sum (zipListsWith (bit: mask: if bitAnd mask target.bit > 0 then bit else 0) bits down)
                ) options.${other}
              );
            }
          ]
        ) (unique (catAttrs "name" (applies extra asked)));
        next = askers (applies extra asked);
      }) (groupBy (one: one.marker.extra or "") (concatMap (option: option.requires) all))
    ) options;
    askers =
      asked:
      unique (
        concatMap (
          one:
          map (extra: {
            key = one.name + " " + extra;
            inherit (one) name parts;
            inherit extra;
          }) ([ "" ] ++ one.extras)
        ) asked
      );
  });
  domain = cell: elemAt cell.domains cell.mask;

  # A state maps a package and a service to their cell. It is null after a contradiction.
  # Only the entry of a group's leader, its `id`, is kept up to date.
  spread =
    mask:
    foldl' (
      state: arc:
      if state == null then
        null
      else
        let
          cell = state.${arc.to}.${state.${arc.to}.${arc.service}.id};
        in
        if bitAnd cell.mask (elemAt arc.table mask) == cell.mask then
          state
        else
          narrow state arc.to cell.id (elemAt arc.table mask)
    );
  narrow =
    state: name: service: allowed:
    let
      cell = state.${name}.${service};
      mask = bitAnd cell.mask allowed;
    in
    if state == null || mask == cell.mask then
      state
    else if mask == 0 then
      null
    else
      spread mask (
        state
        // {
          ${name} = state.${name} // {
            ${service} = cell // {
              inherit mask;
            };
          };
        }
      ) cell.arcs;
  merge =
    one: other: state: name:
    if state == null || state.${name}.${one}.id == state.${name}.${other}.id then
      state
    else
      let
        cells = state.${name};
        a = cells.${cells.${one}.id};
        b = cells.${cells.${other}.id};
        mask = bitAnd a.mask b.mask;
        changed = cell: if cell.mask == mask then [ ] else cell.arcs;
        cell = a // {
          inherit mask;
          members = a.members // b.members;
          arcs = a.arcs ++ b.arcs;
        };
        below = foldl' (merge one other) (
          state // { ${name} = cells // (mapAttrs (_: _: a) b.members // { ${a.id} = cell; }); }
        ) (elemAt a.domains mask).needs;
      in
      if mask == 0 || below == null then null else spread mask below (changed a ++ changed b);
  firstOf =
    default: try: options:
    if options == [ ] then
      default
    else
      let
        found = try (head options);
      in
      if found == null then firstOf default try (tail options) else found;
  settle =
    name: state: service:
    let
      cell = state.${name}.${service};
      left = (domain cell).left;
    in
    if state == null || length left == 1 then
      state
    else
      firstOf null (option: narrow state name service option.bit) left;

  # Each service alone, on each interpreter where it can be resolved.
  starts = mapAttrs (
    service:
    { project, ... }:
    genAttrs project.python (
      python:
      with models.${python};
      let
        roots = applies "" project.dependencies;
        ruleOf =
          asker:
          rules.${asker.name}.${asker.extra} or {
            next = [ ];
            arcs = [ ];
            asked = [ ];
          };
        reached = reach (askers roots) (asker: (ruleOf asker).next);
        arcs = groupBy (arc: arc.from) (
          concatMap (asker: map (arc: arc // { inherit service; }) (ruleOf asker).arcs) reached
        );
        open = mapAttrs (name: _: {
          ${service} = {
            id = service;
            mask = length domains.${name} - 1;
            domains = domains.${name};
            members.${service} = true;
            arcs = arcs.${name} or [ ];
          };
        }) (groupBy (asker: asker.name) reached);
        names = filter (name: open ? ${name}) catalogue.order;
        state = foldl' (
          state: asked:
          narrow state asked.name service (
            maskOf (
              option: allows option asked && (option.source || !elem asked.name project.fromSource)
            ) options.${asked.name}
          )
        ) open roots;
      in
      if foldl' (state: name: settle name state service) state names == null then
        null
      else
        {
          inherit python state names;
          parts = groupBy (asked: asked.name) (
            filter (asked: asked.parts != [ ]) (roots ++ concatMap (asker: (ruleOf asker).asked) reached)
          );
        }
    )
  ) services;

  weight = mapAttrs (
    name: releases:
    with last releases;
    size + (if name == "llvmlite" then bundled else 0) + usualParts.${name}
  ) index;
  usualParts = mapAttrs (
    _: releases: with last releases; parts.models or 0 + parts.discovery or 0 + parts.languages or 0 / 2
  ) index;
  noise =
    seed: text: (fromTOML "n=0x${substring 0 2 (hashString "md5" "${toString seed}${text}")}").n;

  placeOn =
    pythons: mapAttrs (_: start: firstOf null (python: start.${python} or null) pythons) starts;
  placed = filterAttrs (_: start: start != null) (placeOn [
    "3.11"
    "3.12"
    "3.13"
    "3.10"
  ]);
  initial = zipAttrsWith (_: mergeAttrsList) (catAttrs "state" (attrValues placed));
  largestFirst = sortOn (name: -weight.${name}) (attrNames initial);
  heavy = filter (name: weight.${name} > 16000000) largestFirst;
  leaders = cells: filter (service: cells.${service}.id == service) (attrNames cells);
  installed = cells: filter (service: bitAnd cells.${service}.mask 1 == 0) (leaders cells);

  # Each cell of a package joins the first group that can take it.
  share =
    rank: state: name:
    let
      cells = state.${name};
    in
    (foldl'
      (
        { state, groups }:
        service:
        firstOf
          {
            inherit state;
            groups = groups ++ [ service ];
          }
          (
            other:
            let
              merged = merge other service state name;
            in
            if placed.${other}.python != placed.${service}.python || merged == null then
              null
            else
              {
                state = merged;
                inherit groups;
              }
          )
          groups
      )
      {
        inherit state;
        groups = [ ];
      }
      (sortOn (service: rank cells.${service}) (installed cells))
    ).state;
  shrink =
    state: name: if state == null then null else foldl' (settle name) state (leaders state.${name});
  bySize = cell: -length (attrNames cell.members);
  scored = state: rec {
    inherit state;
    copies = genAttrs heavy (name: installed state.${name});
    total = sum (
      concatMap (
        name: map (service: (domain state.${name}.${service}).best.cost + usualParts.${name}) copies.${name}
      ) heavy
    );
  };
  shuffled = seed: sortOn (name: -weight.${name} * (128 + noise seed name)) heavy;
  fresh =
    seed:
    scored (foldl' (share (cell: cell.mask * (128 + noise seed cell.id))) initial (shuffled seed));

  # Frees the services of a package with several copies, keeps the other merges, and shares again,
  # that package first. The history has the best attempt at its head.
  improve =
    history: seed:
    let
      old = head history;
      targets = sortOn (name: (1 + noise (-seed) name) / (length old.copies.${name} - 0.99)) (
        filter (name: old.copies.${name} != [ ]) heavy
      );
      target = head targets;
      groups = sortOn bySize (attrVals old.copies.${target} old.state.${target});
      usersOf = concatMap (cell: attrNames cell.members);
      # Every other round spares the largest group, and frees a quarter of all services instead.
      freed =
        if mod seed 2 == 0 then
          usersOf groups
        else
          usersOf (tail groups) ++ filter (service: noise seed service < 64) (attrNames placed);
      kept = foldl' (
        state: name:
        foldl' (
          state: service:
          let
            members = attrNames (removeAttrs old.state.${name}.${service}.members freed);
          in
          foldl' (state: other: defaultTo state (merge (head members) other state name)) state members
        ) state old.copies.${name}
      ) initial heavy;
      new = scored (
        foldl' (share (cell: bySize cell * (256 + noise seed cell.id))) kept ([ target ] ++ shuffled seed)
      );
    in
    if new.total <= old.total then [ new ] ++ history else history;

  finish =
    rank:
    { state, ... }:
    let
      final = foldl' shrink (foldl' (share rank) state largestFirst) largestFirst;
      paths = mapAttrs (
        name:
        mapAttrs (
          service:
          { id, ... }:
          rec {
            inherit service;
            cell = final.${name}.${id};
            inherit (domain cell) best;
            key = hashString "md5" (toString [
              placed.${service}.python
              cell.mask
              (map (other: paths.${other}.${service}.key) best.needs)
            ]);
          }
        )
      ) final;
      copies = mapAttrs (
        name: all:
        mapAttrs (
          _: users: with (head users).best; rec {
            size = cost + sum (attrValues (removeAttrs parts without));
            inherit version;
            file = if source then "sdist" else "wheel";
            without = subtractLists (concatMap (
              user: concatMap (asked: asked.parts) placed.${user.service}.parts.${name} or [ ]
            ) users) (attrNames parts);
            keeps = optionals source (pathsFor links);
          }
        ) (groupBy (path: path.key) (filter (path: path.best.bit > 1) (attrValues all)))
      ) paths;
    in
    if final == null then
      null
    else
      {
        total = sum (catAttrs "size" (concatMap attrValues (attrValues copies)));
        environments = mapAttrs (service: start: {
          inherit (start) python;
          tools = pathsFor services.${service}.project.programs;
          packages = genAttrs (filter (name: paths.${name}.${service}.cell.mask > 1) start.names) (
            name: removeAttrs copies.${name}.${paths.${name}.${service}.key} [ "size" ]
          );
        }) placed;
      };

  cheapestFirst = sortOn (attempt: attempt.total);
  history = foldl' improve (cheapestFirst (map fresh (range 1 3))) (range 5 46);
  finished = remove null (
    concatMap (attempt: [
      (finish bySize attempt)
      (finish (cell: cell.mask) attempt)
    ]) (take 2 history)
  );
in
(
  if finished == [ ] then
    firstOf { } (finish bySize) (drop 2 history)
  else
    head (cheapestFirst finished)
).environments or { }

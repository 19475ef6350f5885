# Services are gathered into families that can be resolved together, and so share every path.
{
  lib,
  index,
  advisories,
  overrides,
  services,
}:
let
  requirement = import ./requirement.nix { inherit lib; };
  catalogue = import ./catalogue.nix { inherit lib index advisories; };
  walk = import ./walk.nix { inherit lib catalogue overrides; };
  sum = lib.foldl' builtins.add 0;
  anyAllowed =
    releases: asked: lib.any (release: requirement.allows release.version asked) releases.${asked.name};

  # Keeps the releases that the roots allow, and that leave something for their own requirements.
  narrowUp =
    roots: releases:
    let
      direct = lib.groupBy (asked: asked.name) roots;
      left = lib.mapAttrs (
        name:
        lib.filter (
          release:
          lib.all (requirement.allows release.version) (direct.${name} or [ ])
          && lib.all (anyAllowed left) release.base
        )
      ) releases;
    in
    left;

  # A package that all releases of a needed package require is needed too, in a version that one of them allows.
  narrowDown =
    roots: releases:
    (lib.foldl'
      (
        state: name:
        if !state.needed ? ${name} then
          state
        else
          let
            options = state.releases.${name};
            certain = lib.filterAttrs (_: ranges: lib.length ranges == lib.length options) (
              lib.groupBy (asked: asked.name) (lib.concatMap (release: release.base) options)
            );
          in
          {
            needed = state.needed // certain;
            releases =
              state.releases
              // lib.mapAttrs (
                other: ranges:
                lib.filter (release: lib.any (requirement.allows release.version) ranges) state.releases.${other}
              ) certain;
          }
      )
      {
        inherit releases;
        needed = lib.groupBy (asked: asked.name) roots;
      }
      catalogue.order
    ).releases;

  narrow = roots: releases: narrowUp [ ] (narrowDown roots (narrowUp roots releases));

  empty = lib.genAttrs [ "3.10" "3.11" "3.12" "3.13" ] (python: {
    inherit python;
    members = [ ];
    roots = [ ];
    chosen = { };
    releases = lib.mapAttrs (
      _: releases:
      map (release: release // { base = lib.filter (requirement.applies python [ ]) release.requires; }) (
        lib.filter (release: lib.elem python release.pythons) releases
      )
    ) catalogue.releases;
  });

  join =
    service: family:
    let
      inherit (service.project) dependencies;
      releases = narrow dependencies family.releases;
      roots = family.roots ++ dependencies;
      kept =
        name:
        lib.filter (
          release: release.version == family.chosen.${name}.release.version or null
        ) releases.${name};
      asOf =
        name:
        let
          split = lib.partition (release: release.uploaded <= service.deploy.updated) releases.${name};
        in
        split.right ++ split.wrong;
      shuffled =
        attempt:
        let
          all = lib.mapAttrs (
            name:
            lib.sortOn (release: builtins.hashString "md5" "${toString attempt} ${name} ${release.version}")
          ) releases;
        in
        name: all.${name};
      chosen = lib.findFirst (found: found != null) null (
        map
          (
            candidates:
            walk {
              inherit (family) python;
              inherit roots candidates;
            }
          )
          (
            [
              (name: kept name ++ releases.${name})
              (name: releases.${name})
              asOf
            ]
            ++ lib.genList shuffled 30
          )
      );
    in
    if
      lib.elem family.python service.project.python
      && lib.all (anyAllowed family.releases) dependencies
      && chosen != null
    then
      family
      // {
        inherit releases roots chosen;
        members = family.members ++ [ service.name ];
      }
    else
      null;

  # A family grows by the service that takes the fewest of its choices away.
  grow =
    family: waiting:
    let
      fitting = lib.filter (
        service:
        lib.elem family.python service.project.python
        && lib.all (anyAllowed family.releases) service.project.dependencies
      ) waiting;
      loss =
        service:
        sum (
          map (
            asked:
            1.0
            -
              1.0 * lib.count (release: requirement.allows release.version asked) family.releases.${asked.name}
              / lib.length family.releases.${asked.name}
          ) service.project.dependencies
        );
      ranked = lib.sortOn loss fitting;
      batch = 1 + lib.length family.members / 3;
      grown = lib.foldl' (current: service: lib.defaultTo current (join service current)) family (
        lib.take batch ranked
      );
    in
    if fitting == [ ] then family else grow grown (lib.drop batch ranked);

  gather =
    order: waiting:
    let
      first = lib.head waiting;
      pythons = lib.intersectLists first.project.python (
        order
        ++ [
          "3.13"
          "3.10"
        ]
      );
      start = lib.findFirst (family: family != null) null (
        map (python: join first empty.${python}) pythons
      );
      family = grow start (lib.tail waiting);
    in
    if waiting == [ ] then
      [ ]
    else
      [ family ]
      ++ gather (lib.reverseList order) (
        lib.filter (service: !lib.elem service.name family.members) waiting
      );

  share =
    family: name:
    lib.nameValuePair name {
      inherit (family) python;
      chosen = builtins.intersectAttrs (walk {
        inherit (family) python;
        roots = services.${name}.project.dependencies;
        candidates = package: [ family.chosen.${package}.release ];
      }) family.chosen;
    };

  # The groups whose own ranges are known to overlap. Whoever does not fit on this index is gathered afresh.
  known = map (
    { python, members }:
    let
      group = map (name: services.${name}) members;
      dependencies = lib.concatMap (service: service.project.dependencies) group;
      start = empty.${python} // {
        releases = narrow dependencies empty.${python}.releases;
      };
      together = join (lib.recursiveUpdate (lib.head group) {
        project = { inherit dependencies; };
      }) start;
    in
    if together != null then
      together // { inherit members; }
    else
      lib.foldl' (family: service: lib.defaultTo family (join service family)) start group
  ) (import ./families.nix);
  placed = lib.concatMap (family: family.members) known;
in
lib.listToAttrs (
  lib.concatMap (family: map (share family) family.members) (
    known ++ gather [ "3.11" "3.12" ] (lib.attrValues (removeAttrs services placed))
  )
)

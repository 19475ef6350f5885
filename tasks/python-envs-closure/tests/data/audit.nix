# The deployment's rules and the joint closure, as the README describes them.
{
  lib,
  project,
  inputs,
  ...
}:
let
  inherit (builtins)
    attrNames
    attrValues
    catAttrs
    compareVersions
    concatLists
    concatMap
    elem
    filter
    mapAttrs
    ;
  inherit (inputs) index advisories store;

  environments = import project {
    inherit
      lib
      index
      advisories
      store
      ;
  };
  sum = builtins.foldl' builtins.add 0;
  unless = holds: problem: if holds then [ ] else [ problem ];
  each = set: complain: concatLists (lib.mapAttrsToList complain set);
  distinct = names: attrNames (lib.genAttrs names (_: null));

  releases = mapAttrs (
    _: all: lib.listToAttrs (map (release: lib.nameValuePair release.version release) all)
  ) index;
  vulnerable = lib.genAttrs (map (advisory: "${advisory.name} ${advisory.version}") advisories) (
    _: null
  );
  closureOf =
    names:
    catAttrs "key" (
      builtins.genericClosure {
        startSet = map (key: { inherit key; }) (distinct names);
        operator =
          { key }: map (key: { inherit key; }) (store.${key} or (throw "the store has no ${key}")).references;
      }
    );
  lacking =
    wanted: names:
    lib.subtractLists (concatMap (name: [ name ] ++ store.${name}.provides) (closureOf names)) wanted;

  audit =
    serviceName: service:
    let
      environment = environments.${serviceName} or (throw "there is no environment for ${serviceName}");
      inherit (environment) python;
      tools = environment.tools or [ ];

      applies =
        extra:
        { marker, ... }:
        marker.extra or null == extra
        && marker.platform or "linux" == "linux"
        && (!marker ? pythonBelow || compareVersions python marker.pythonBelow < 0);

      packages = mapAttrs (name: given: rec {
        inherit name;
        inherit (given) version file;
        release = releases.${name}.${version} or (throw "the index has no ${name} ${version}");
        parts = removeAttrs release.parts (given.without or [ ]);
        keeps = distinct (given.keeps or [ ]);
        requires = filter (applies null) release.requires;
        size = release.size + sum (attrValues parts) + (if file == "wheel" then release.bundled else 0);
        path = builtins.hashString "sha256" (
          builtins.toJSON [
            name
            version
            python
            file
            parts
            keeps
            (map (other: packages.${other.name}.path or null) requires)
          ]
        );
      }) environment.packages;

      # The service, each package, and each extra that any of them asks for.
      askers = builtins.genericClosure {
        startSet = [
          {
            key = "the service";
            requires = service.dependencies;
          }
        ]
        ++ lib.mapAttrsToList (key: package: {
          inherit key;
          inherit (package) requires;
        }) packages;
        operator =
          asker:
          concatMap (
            asked:
            map (extra: {
              key = "${asked.name}[${extra}]";
              requires = filter (applies extra) (packages.${asked.name}.release.requires or [ ]);
            }) asked.extras
          ) asker.requires;
      };

      unmet =
        asker: asked:
        let
          package = packages.${asked.name};
        in
        if !packages ? ${asked.name} then
          [ "${asker.key} requires ${asked.name}, which is missing" ]
        else
          unless (
            asked.from == null || compareVersions package.version asked.from >= 0
          ) "${asker.key} requires ${asked.name}>=${asked.from}, not ${package.version}"
          ++ unless (
            asked.below == null || compareVersions package.version asked.below < 0
          ) "${asker.key} requires ${asked.name}<${asked.below}, not ${package.version}"
          ++ concatMap (
            part: unless (package.parts ? ${part}) "${asker.key} requires the ${part} of ${asked.name}"
          ) asked.parts;

      faults =
        name:
        {
          release,
          version,
          file,
          keeps,
          ...
        }:
        unless (elem python release.pythons) "${name} ${version} does not run on Python ${python}"
        ++ unless (!release.yanked) "${name} ${version} is yanked"
        ++ unless (!vulnerable ? "${name} ${version}") "${name} ${version} has an advisory"
        ++ (
          if file == "wheel" then
            unless (elem python release.wheels) "${name} ${version} has no wheel for Python ${python}"
            ++ unless (!elem name service.fromSource) "${name} must be built from source"
          else
            unless (file == "sdist" && release.sdist) "${name} ${version} has no ${file}"
            ++ map (library: "${name} does not keep ${library}") (lacking release.links keeps)
        );
    in
    {
      packages = attrValues packages;
      roots = [ "python-${python}" ] ++ tools ++ concatMap (package: package.keeps) (attrValues packages);
      unmet =
        unless (elem python service.python) "it does not run on Python ${python}"
        ++ concatMap (asker: concatMap (unmet asker) asker.requires) askers
        ++ map (program: "it lacks ${program}") (lacking service.programs tools);
      faults = each packages faults;
    };

  audits = mapAttrs audit inputs.services;
  all = field: concatLists (catAttrs field (attrValues audits));
  problems = field: each audits (name: found: map (problem: "${name}: ${problem}") found.${field});
  paths = attrValues (
    lib.listToAttrs (map (package: lib.nameValuePair package.path package) (all "packages"))
  );
  byPackage = lib.mapAttrsToList (name: copies: {
    inherit name;
    copies = builtins.length copies;
    bytes = sum (catAttrs "size" copies);
  }) (builtins.groupBy (package: package.name) paths);
in
rec {
  unmet = problems "unmet";
  faults = problems "faults";
  storeBytes = sum (map (name: store.${name}.size) (closureOf (all "roots")));
  bytes = storeBytes + sum (catAttrs "bytes" byPackage);
  largest = lib.take 15 (builtins.sort (a: b: a.bytes > b.bytes) byPackage);
}

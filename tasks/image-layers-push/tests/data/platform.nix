# A model of the build farm: what its builders would make, without building anything.
#
# A store path is { name, outPath, size, references, provides }. `provides` maps each thing in it to
# its bytes. As in Nix, a path's hash covers all of its inputs, whether or not they matter.
{
  lib,
  world,
  key,
}:
let
  inherit (builtins)
    attrNames
    attrValues
    concatMap
    filter
    listToAttrs
    mapAttrs
    ;

  sum = builtins.foldl' builtins.add 0;
  union = builtins.foldl' (a: b: a // b) { };
  pathsOf = builtins.catAttrs "outPath";

  address =
    item:
    let
      hash = builtins.hashString "sha256" (
        builtins.toJSON [
          key
          item.name
          item.size
          (attrNames item.provides)
          (attrValues item.provides)
          item.inputs
          (pathsOf item.references)
        ]
      );
    in
    "/nix/store/${builtins.substring 0 32 hash}-${item.name}";

  genuine =
    item:
    if item.outPath == address item then item else throw "${item.name} was not made by the build farm";

  make =
    name: provides: references: inputs:
    let
      item = {
        inherit name provides references;
        size = 2048 + sum (attrValues provides);
        inputs = builtins.hashString "sha256" (builtins.toJSON inputs);
        outPath = address item;
      };
    in
    item;

  contentsOf = items: union (map (item: (genuine item).provides) items);
  referencesOf = concatMap (item: (genuine item).references);

  # The things that match `regex`, under a new prefix and at a percentage of their size.
  convert =
    prefix: regex: percent: things:
    listToAttrs (
      map (thing: {
        name = "${prefix} ${thing}";
        value = things.${thing} * percent / 100;
      }) (filter (thing: builtins.match regex thing != null) (attrNames things))
    );

  # For each file and each folder, the files that it holds.
  below = mapAttrs (_: builtins.catAttrs "file") (
    builtins.groupBy (entry: entry.prefix) (
      concatMap (
        file:
        let
          parts = filter builtins.isString (builtins.split "/" file);
        in
        builtins.genList (n: {
          inherit file;
          prefix = builtins.concatStringsSep "/" (lib.take (n + 1) parts);
        }) (builtins.length parts)
      ) (attrNames world.files)
    )
  );

  languages = {
    go = {
      code = ".*\\.go|go:.*|go stub .*";
      runtime = 2400000;
    };
    rust = {
      code = ".*\\.rs|rust:.*|rust stub .*";
      runtime = 900000;
    };
    java = {
      code = ".*\\.java";
      runtime = 20000;
    };
  };

  build = {
    # Go and Rust link their libraries into one program. Java leaves them for the class path.
    compile =
      {
        name,
        language,
        toolchain,
        sources,
        libraries ? [ ],
        embed ? [ ],
        revision ? null,
        debugInfo ? true,
        trimPaths ? false,
      }:
      let
        inherit (languages.${language}) code runtime;
        isStatic = language != "java";
      in
      assert lib.assertMsg (
        (genuine toolchain).provides ? "${language} compiler"
      ) "${toolchain.name} cannot compile ${language}";
      make name
        (
          convert "compiled" code (if debugInfo then 140 else 100) (contentsOf (sources ++ libraries))
          // convert "built by" ".*" 0 toolchain.provides
          // contentsOf embed
          // {
            "start-up code" = runtime;
          }
          // lib.optionalAttrs debugInfo { "debug info" = 0; }
          // lib.optionalAttrs (revision != null) { "revision ${revision}" = 0; }
        )
        (
          referencesOf embed
          ++ lib.optionals isStatic (toolchain.references ++ referencesOf (sources ++ libraries))
          ++ lib.optionals (!trimPaths) ([ toolchain ] ++ sources)
        )
        (pathsOf ([ toolchain ] ++ sources ++ libraries ++ embed));

    # Client and server code for each .proto file.
    stubs =
      {
        name,
        language,
        sources,
      }:
      make name (convert "${language} stub" ".*\\.proto" 3000 (contentsOf sources)) [ ] (pathsOf sources);

    # What browsers load, from files and npm packages.
    bundle =
      {
        name,
        sources,
        define ? { },
        sourceMaps ? true,
      }:
      let
        things = contentsOf sources;
      in
      make name (
        convert "bundled" ".*" 70 things
        // lib.optionalAttrs sourceMaps (convert "map of" ".*\\.ts|node:.*" 150 things)
      ) [ ] [ define (pathsOf sources) ];

    # One path with a copy of all that is in `paths`.
    copy = { name, paths }: make name (contentsOf paths) (referencesOf paths) (pathsOf paths);

    # Some of the data files of a package, which are the things that begin with share/.
    extract =
      {
        name,
        from,
        keep,
      }:
      make name (lib.filterAttrs (thing: _: lib.hasPrefix "share/" thing && keep thing)
        (genuine from).provides
      ) [ ] from.outPath;

    # One path of links to `paths`.
    link = { name, paths }: make name { } paths null;

    text =
      {
        name,
        text,
        references ? [ ],
      }:
      make name { "text ${name}" = builtins.stringLength text; } references text;
  };
in
{
  inherit genuine;

  # `versionOf` tells how often a file, a package or a dependency has changed so far.
  at =
    versionOf:
    let
      channel =
        channelName: extras:
        lib.fix (
          self:
          mapAttrs (
            name: package:
            make name (package.provides // extras.${name} or { })
              (map (other: self.${other}) package.references)
              [
                channelName
                (versionOf "${channelName}:${name}")
              ]
          ) world.packages
        );
      pkgs = channel "stable" { };
    in
    {
      inherit build pkgs;
      unstable = channel "unstable" world.onlyInUnstable;

      repo = {
        inherit (world) locks;

        # The files of the monorepo under `paths` that pass `filter`.
        source =
          {
            name,
            paths,
            filter ? _: true,
          }:
          let
            files = builtins.filter filter (concatMap (path: below.${path} or [ ]) paths);
            each =
              f:
              listToAttrs (
                map (name: {
                  inherit name;
                  value = f name;
                }) files
              );
          in
          make name (each (file: world.files.${file})) [ ] (each versionOf);

        filesIn = path: below.${path} or [ ];

        # Third-party code. `requires` names what must be installed beside it.
        dependencies = mapAttrs (
          language:
          mapAttrs (
            name: dependency:
            make "${language}-${name}" { "${language}:${name}" = dependency.size; } (map (
              other: pkgs.${other}
            ) dependency.native) (versionOf "${language}:${name}")
            // {
              inherit (dependency) requires;
            }
          )
        ) world.dependencies;
      };
    };
}

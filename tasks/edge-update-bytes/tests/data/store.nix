# A model of our builders. A store path is { name, outPath, size, transfer, references, things }:
# `size` is what it takes on flash, and `transfer` what it takes to download whole.
{
  lib,
  world,
  key,
}:
let
  inherit (builtins)
    attrNames
    attrValues
    catAttrs
    concatMap
    listToAttrs
    mapAttrs
    ;

  sum = builtins.foldl' builtins.add 0;
  union = builtins.foldl' (a: b: a // b) { };
  digest = value: builtins.substring 0 32 (builtins.hashString "sha256" (builtins.toJSON value));
  pathsOf = catAttrs "outPath";
  header = 4096;

  address =
    item:
    let
      things = attrValues item.things;
      facts = [
        key
        item.name
        item.size
        item.transfer
        item.inputs
        (pathsOf item.references)
        (attrNames item.things)
      ]
      ++ map (field: catAttrs field things) [
        "size"
        "drift"
        "version"
        "build"
      ];
    in
    "/nix/store/${digest facts}-${item.name}";

  genuine =
    item:
    if item.outPath == address item then item else throw "${item.name} was not made by the builders";

  make =
    {
      name,
      things,
      references ? [ ],
      inputs ? null,
      percent ? 100,
    }:
    let
      item = {
        inherit name things references;
        transfer = header + sum (catAttrs "size" (attrValues things));
        size = item.transfer * percent / 100;
        inputs = digest inputs;
        outPath = address item;
      };
    in
    item;

  thingsOf = items: union (map (item: (genuine item).things) items);

  # `drift` is the percentage of a thing that differs between two versions. `build` is null for data.
  literal = text: {
    size = builtins.stringLength text;
    drift = 100;
    version = digest text;
    build = null;
  };

  build = {
    text =
      {
        name,
        text,
        references ? [ ],
      }:
      make {
        inherit name references;
        things."text ${name}" = literal text;
      };

    unit =
      {
        name,
        settings,
        references ? [ ],
      }:
      make {
        name = "${name}.service";
        things."unit ${name} with settings ${builtins.substring 0 8 (digest settings)}" = literal (
          builtins.toJSON settings
        );
        inherit references;
      };

    # A copy of some of a path's things. Code keeps the references.
    select =
      {
        name,
        from,
        keep,
      }:
      let
        things = lib.filterAttrs (thing: _: keep thing) (genuine from).things;
      in
      make {
        inherit name things;
        references = lib.optionals (lib.any (thing: thing.build != null) (
          attrValues things
        )) from.references;
        inputs = from.outPath;
      };

    # A copy of several paths in one. Downloads are compressed anyway, so `compress` saves only flash.
    archive =
      {
        name,
        paths,
        compress ? false,
      }:
      let
        inputs = pathsOf paths;
        version = digest inputs;
        things = thingsOf paths;
      in
      make {
        inherit name inputs;
        things =
          if compress then
            mapAttrs (
              _: thing:
              thing
              // {
                inherit version;
                drift = 100;
              }
            ) things
          else
            things;
        references = concatMap (item: (genuine item).references) paths;
        percent = if compress then 45 else 100;
      };
  };
in
{
  inherit genuine;

  # The bytes of a binary patch. Code that was only rebuilt still differs in its addresses.
  patchSize =
    base: target:
    header
    + sum (
      attrValues (
        mapAttrs (
          name: new:
          let
            old = base.things.${name} or null;
          in
          new.size
          * (
            if old == null then
              100
            else if old.version != new.version then
              lib.max old.drift new.drift
            else if old.build != new.build then
              14
            else
              0
          )
          / 100
        ) target.things
      )
    );

  # `versionOf` gives the present version of a package or an asset.
  at = versionOf: {
    inherit build;
    inherit (world) drivers;

    # `overrides.NAME` may have features to `disable`, paths to `embed`, and `flags`.
    packageSet =
      overrides:
      lib.fix (
        self:
        mapAttrs (
          name: package:
          let
            override = overrides.${name} or { };
            embedded = override.embed or [ ];
            features = attrValues (removeAttrs package.features (override.disable or [ ]));
            references = map (other: self.${other}) (
              concatMap (part: part.references) ([ package ] ++ features)
            );
            inputs = digest [
              (pathsOf (references ++ embedded))
              (override.flags or "")
              (catAttrs "things" features)
            ];
            describe = _: size: {
              inherit size;
              inherit (package) drift;
              version = versionOf name;
              build = if package.isData then null else inputs;
            };
          in
          make {
            inherit name inputs;
            things =
              mapAttrs describe (union (catAttrs "things" ([ package ] ++ features))) // thingsOf embedded;
            references = references ++ concatMap (item: item.references) embedded;
          }
          // {
            features = attrNames package.features;
          }
        ) world.packages
      );

    assets = {
      files = attrNames world.assets;

      # The path depends only on its name and on the files' contents.
      fetch =
        name: files:
        make {
          inherit name;
          things = listToAttrs (
            map (file: {
              name = file;
              value = {
                inherit (world.assets.${file}) size drift;
                version = versionOf file;
                build = null;
              };
            }) files
          );
        };
    };
  };
}

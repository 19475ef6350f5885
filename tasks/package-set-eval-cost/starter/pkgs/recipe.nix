context@{
  lib,
  util,
  systems,
  ...
}:
entry:
let
  inherit (util.versions) requirement;
  namesIn = map (text: (requirement text).name);
  switch = feature: "with-${feature}";
  optionalDepends = lib.concatMap (feature: feature.depends or [ ]) (lib.attrValues entry.features);

  # What `override` can replace: each dependency by its name, and each feature as with-NAME.
  parameters =
    lib.genAttrs (namesIn optionalDepends ++ map switch (lib.attrNames entry.features)) (_: true)
    // lib.genAttrs (
      [
        "stdenv"
        "buildPackages"
      ]
      ++ namesIn (entry.depends ++ entry.propagates)
    ) (_: false);

  recipe =
    arguments@{ stdenv, buildPackages, ... }:
    let
      features = lib.mapAttrs (
        name: feature:
        arguments.${switch name} or (
          feature.default or false && systems.matchesAny (feature.platforms or [ "all" ]) stdenv.hostPlatform
        )
      ) entry.features;
      depends =
        entry.depends
        ++ lib.concatMap (name: lib.optionals features.${name} (entry.features.${name}.depends or [ ])) (
          lib.attrNames features
        );
      from =
        scope: texts:
        map (name: scope.${name} or (throw "${entry.name} needs ${name}, which does not exist")) (
          namesIn texts
        );
      constraints =
        scope: texts:
        lib.zipListsWith (package: text: {
          inherit package;
          inherit (requirement text) range;
        }) (from scope texts) texts;
      vendored = import ./rust/vendor.nix context (entry.crates or [ ]);
    in
    stdenv.mkPackage (final: {
      pname = entry.name;
      inherit (entry)
        version
        kind
        patches
        programs
        ;
      inherit features;
      src = stdenv.fetch {
        url = util.text.substitute {
          inherit (final) pname version;
          major = util.versions.component 0 final.version;
          minor = util.versions.component 1 final.version;
        } entry.url;
        inherit (entry) hash;
      };
      inputs = from arguments depends;
      propagatedInputs = from arguments entry.propagates;
      tools = from buildPackages entry.tools;
      constraints =
        constraints arguments (depends ++ entry.propagates) ++ constraints buildPackages entry.tools;
      env = entry.env or { };
      hardening = entry.hardening or [ ];
      files = lib.optionalAttrs (entry.kind == "rust") { "Cargo.lock" = vendored.lockFile; };
      passthru.crates = vendored.crates;
      meta = util.attrs.only [
        "description"
        "license"
        "maintainers"
        "platforms"
        "badPlatforms"
        "broken"
        "minutes"
      ] entry;
    });
in
lib.setFunctionArgs recipe parameters

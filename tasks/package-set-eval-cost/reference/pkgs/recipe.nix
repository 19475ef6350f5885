context@{
  lib,
  util,
  systems,
  ...
}:
with lib;
let
  fetch = import ../stdenv/fetch.nix context;
  vendor = import ./rust/vendor.nix context;
in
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

  vendored = vendor (entry.crates or [ ]);

  source =
    memoFor
      [
        {
          pname = entry.name;
          inherit (entry) version;
        }
      ]
      (
        final:
        fetch {
          url = util.text.substitute {
            inherit (final) pname version;
            major = util.versions.component 0 final.version;
            minor = util.versions.component 1 final.version;
          } entry.url;
          inherit (entry) hash;
        }
      );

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
      constraints =
        scope:
        map (text: rec {
          package = scope.${name} or (throw "${entry.name} needs ${name}, which does not exist");
          inherit (requirement text) name range accepts;
        });
      needed = constraints arguments depends;
      propagated = constraints arguments entry.propagates;
      tools = constraints buildPackages entry.tools;
      from = catAttrs "package";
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
      src = source { inherit (final) pname version; };
      inputs = from needed;
      propagatedInputs = from propagated;
      tools = from tools;
      constraints = needed ++ propagated ++ tools;
      env = entry.env or { };
      hardening = entry.hardening or [ ];
      files = lib.optionalAttrs (entry.kind == "rust") { "Cargo.lock" = vendored.lockFile; };
      passthru.crates = vendored.crates;
      inherit (entry) meta;
    });
in
lib.setFunctionArgs recipe parameters

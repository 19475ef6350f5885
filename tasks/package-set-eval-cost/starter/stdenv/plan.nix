context@{
  lib,
  util,
  systems,
  config,
  hostPlatform,
  buildPlatform,
  ...
}:
attrs:
let
  steps = (import ./build-systems.nix context).${attrs.kind} (attrs.features or { });

  applies =
    patch:
    util.versions.satisfies (patch.versions or "") attrs.version
    && systems.matchesAny (patch.platforms or [ "all" ]) hostPlatform;
  patches = lib.concatLists (
    util.graph.waves (
      lib.listToAttrs (
        map (patch: lib.nameValuePair patch.file (patch.after or [ ])) (
          lib.filter applies (attrs.patches or [ ])
        )
      )
    )
  );

  variables = {
    inherit (attrs) pname version;
    cores = config.cores or 4;
    out = "/out";
    source = attrs.src.name;
  };

  phase =
    name:
    attrs.hooks."before-${name}" or [ ]
    ++ lib.optional (steps ? ${name}) (steps.${name} ++ attrs.flags.${name} or [ ])
    ++ attrs.hooks."after-${name}" or [ ];

  commands =
    map (file: [
      "patch"
      "-p1"
      "-i"
      file
    ]) patches
    ++ lib.concatMap phase [
      "configure"
      "build"
      "install"
    ];
in
{
  builder = buildPlatform.system;
  source = { inherit (attrs.src) name hash; };
  env = import ./environment.nix context attrs;
  files = steps.files or { } // attrs.files or { };
  script = lib.concatLines (
    map (command: util.formats.command (map (util.text.substitute variables) command)) commands
  );
}

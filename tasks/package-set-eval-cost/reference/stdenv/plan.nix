context@{
  lib,
  util,
  systems,
  config,
  hostPlatform,
  buildPlatform,
  ...
}:
with lib;
let
  buildSystems = import ./build-systems.nix context;
  environment = import ./environment.nix context;
  common = {
    cores = config.cores or 4;
    out = "/out";
  };
  render =
    variables: command:
    toString (
      map (
        text:
        if util.formats.isPlain (toString text) != null then
          text
        else
          util.formats.shellWord (util.text.substitute variables text)
      ) command
    );
  sharedLine = memoFor (concatMap (system: attrValues (system { })) (attrValues buildSystems)) (
    render common
  );
in
attrs:
let
  steps = buildSystems.${attrs.kind} (attrs.features or { });

  applies =
    patch:
    util.versions.satisfies (toString patch.versions or "") attrs.version
    && systems.matchesAny (patch.platforms or [ "all" ]) hostPlatform;
  patches =
    if attrs.patches or [ ] == [ ] then
      [ ]
    else
      concatLists (
        util.graph.waves (
          listToAttrs (
            map (patch: nameValuePair patch.file (patch.after or [ ])) (filter applies (attrs.patches or [ ]))
          )
        )
      );

  variables = common // {
    inherit (attrs) pname version;
    source = attrs.src.name;
  };

  # Most commands are the same for all packages.
  line =
    command:
    let
      shared = sharedLine command;
    in
    if match "[^@]*" shared != null then shared else render variables command;

  phase =
    name:
    attrs.hooks."before-${name}" or [ ]
    ++ (if steps ? ${name} then [ (steps.${name} ++ attrs.flags.${name} or [ ]) ] else [ ])
    ++ attrs.hooks."after-${name}" or [ ];

  commands =
    map (file: [
      "patch"
      "-p1"
      "-i"
      file
    ]) patches
    ++ concatMap phase [
      "configure"
      "build"
      "install"
    ];
in
{
  builder = buildPlatform.system;
  source = { inherit (attrs.src) name hash; };
  env = environment attrs;
  files = steps.files or { } // attrs.files or { };
  script = concatLines (map line commands);
}

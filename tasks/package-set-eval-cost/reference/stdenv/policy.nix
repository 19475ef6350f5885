context@{
  lib,
  util,
  config,
  registry,
  ...
}:
with lib;
let
  inherit (util) glob spdx types;
  setting = path: default: util.attrs.getPath path default config;

  metaType = types.record {
    description = types.string;
    license = types.string;
    homepage = types.matching "a web address" "https://.+";
    mainProgram = types.string;
    broken = types.bool;
    minutes = types.int;
    maintainers = types.listOf types.string;
    platforms = types.listOf types.string;
    badPlatforms = types.listOf types.string;
  };

  severities = [
    "low"
    "medium"
    "high"
    "critical"
  ];
  severity = level: lib.lists.findFirstIndex (each: each == level) 0 severities;
  threshold = severity (setting "security.refuseFrom" "high");
  unfreeAllowed = glob.selects (setting "licences.allowUnfree" [ ]);
  insecureAllowed = glob.selects (setting "security.permit" [ ]);
  isBlocked = glob.selects (setting "licences.block" [ ]);
  usable = memo (spdx.satisfiable (id: !isBlocked id));
  mistakes = registry.memoMeta (metaType.errors [ "meta" ]);
in
hostPlatform: meta: attrs:
let
  serious = filter (advisory: severity advisory.severity >= threshold) meta.advisories;
  unmet = lib.filter (
    {
      package,
      range,
      accepts ? util.versions.satisfies range,
      ...
    }:
    !accepts package.version
  ) (attrs.constraints or [ ]);
  refusedInputs = lib.filter (input: input.refusals != [ ]) (
    attrs.inputs or [ ] ++ attrs.propagatedInputs or [ ] ++ attrs.tools or [ ]
  );
in
mistakes (attrs.meta or { })
++ lib.optional (meta.broken or false && !setting "allowBroken" false) "it is marked as broken"
++ lib.optional (
  !lib.elem hostPlatform.system meta.platforms
) "it does not run on ${hostPlatform.system}"
++ lib.optional (meta.unfree && !unfreeAllowed attrs.pname) "its licence is unfree"
++ lib.optional (!usable meta.license) "its licence is blocked"
++ (
  if serious == [ ] || insecureAllowed "${attrs.pname}-${attrs.version}" then
    [ ]
  else
    map (advisory: "it is affected by ${advisory.id}") serious
)
++ map ({ package, range, ... }: "it needs ${package.pname} ${range}, not ${package.version}") unmet
++ map (pname: "it needs ${pname}") (util.lists.sorted (catAttrs "pname" refusedInputs))

context@{
  lib,
  util,
  config,
  hostPlatform,
  ...
}:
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
in
attrs:
let
  inherit (attrs.finalPackage) meta;
  name = "${attrs.pname}-${attrs.version}";
  serious = lib.filter (
    advisory: severity advisory.severity >= severity (setting "security.refuseFrom" "high")
  ) meta.advisories;

  unfreeAllowed = glob.selects (setting "licences.allowUnfree" [ ]) attrs.pname;
  insecureAllowed = glob.selects (setting "security.permit" [ ]) name;
  isBlocked = id: glob.selects (setting "licences.block" [ ]) id;

  unmet = lib.filter ({ package, range }: !util.versions.satisfies range package.version) (
    attrs.constraints or [ ]
  );
  refusedInputs = lib.filter (input: input.refusals != [ ]) (
    attrs.inputs or [ ] ++ attrs.propagatedInputs or [ ] ++ attrs.tools or [ ]
  );
in
metaType.errors [ "meta" ] (attrs.meta or { })
++ lib.optional (meta.broken or false && !setting "allowBroken" false) "it is marked as broken"
++ lib.optional (
  !lib.elem hostPlatform.system meta.platforms
) "it does not run on ${hostPlatform.system}"
++ lib.optional (meta.unfree && !unfreeAllowed) "its licence is unfree"
++ lib.optional (!spdx.satisfiable (id: !isBlocked id) meta.license) "its licence is blocked"
++ lib.optionals (serious != [ ] && !insecureAllowed) (
  map (advisory: "it is affected by ${advisory.id}") serious
)
++ map ({ package, range }: "it needs ${package.pname} ${range}, not ${package.version}") unmet
++ map (pname: "it needs ${pname}") (util.lists.sorted (map (input: input.pname) refusedInputs))

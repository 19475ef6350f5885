{
  lib,
  stdenv,
  members,
  twins,
}:
let
  textOf = value: if lib.isPath value then "${value}" else toString value;

  trees = map (member: textOf member.src) (lib.attrValues members);

  through = attr: visit: a: b: lib.concatLists (lib.zipListsWith visit (a.${attr} or [ ]) (b.${attr} or [ ]));
  passedOn =
    role: a: b:
    through "propagatedBuildInputs" (see role) a b ++ through "propagatedNativeBuildInputs" (see "tool") a b;
  build =
    a: b:
    through "nativeBuildInputs" (see "tool") a b ++ through "buildInputs" (see "host") a b ++ passedOn "host" a b;
  see =
    role: a: b:
    if textOf a == textOf b then
      [ { ${role} = a; } ]
    else
      passedOn role a b ++ lib.optionals (lib.elem (textOf (a.src or null)) trees) (build a b);

  external =
    role: lib.catAttrs role (lib.concatMap (name: build members.${name} twins.${name}) (lib.attrNames members));

  # mkDerivation merges `env` into the other attributes, so ask the recipe for it.
  envOf = member: (member.overrideAttrs (old: { passthru.ownEnv = old.env or { }; })).ownEnv;
  independentEnvOf =
    name: lib.filterAttrs (key: value: textOf value == textOf (envOf twins.${name}).${key}) (envOf members.${name});
in
stdenv.mkDerivation {
  name = "tollgate-shell";

  nativeBuildInputs = external "tool";
  buildInputs = external "host";

  env = lib.foldl' (env: name: env // independentEnvOf name) { } (lib.attrNames members);

  buildCommand = "export >$out";
}

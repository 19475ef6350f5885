{
  lib,
  stdenv,
  members,
  movedMembers,
}:
let
  textOf = value: if lib.isPath value then "${value}" else toString value;

  # What the builds of these members see, as the stdenv would find it.
  seenBy =
    members:
    let
      trees = map (member: "${member.src}") (lib.attrValues members);
      step = role: inputs: map (item role) (lib.remove null inputs);
      item = role: package: {
        key = "${role} ${package}";
        inherit role package;
      };
      next =
        { role, package, ... }:
        step "tool" (package.propagatedNativeBuildInputs or [ ])
        ++ step (if role == "source" then "host" else role) (package.propagatedBuildInputs or [ ])
        ++ (
          if role == "source" then
            step "tool" package.nativeBuildInputs ++ step "host" package.buildInputs
          else
            lib.optional (lib.elem (textOf (package.src or null)) trees) (item "source" package)
        );
    in
    builtins.genericClosure {
      startSet = step "source" (lib.attrValues members);
      operator = next;
    };

  # What stays the same when every working tree gets another store path depends on none of them.
  keysAfterMove = lib.catAttrs "key" (seenBy movedMembers);
  external =
    role:
    lib.catAttrs "package" (
      lib.filter (item: item.role == role && lib.elem item.key keysAfterMove) (seenBy members)
    );

  # mkDerivation merges `env` into the other attributes, so ask the recipe for it.
  envOf = member: (member.overrideAttrs (old: { passthru.ownEnv = old.env or { }; })).ownEnv;

  independentEnvOf =
    name:
    lib.filterAttrs (variable: value: textOf value == textOf (envOf movedMembers.${name}).${variable}) (
      envOf members.${name}
    );
in
stdenv.mkDerivation {
  name = "tollgate-shell";

  nativeBuildInputs = external "tool";
  buildInputs = external "host";

  env = lib.foldl' (env: name: env // independentEnvOf name) { } (lib.attrNames members);

  buildCommand = "export >$out";
}

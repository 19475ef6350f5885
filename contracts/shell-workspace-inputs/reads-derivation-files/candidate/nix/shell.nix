{
  lib,
  stdenv,
  members,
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

  trees = map (member: "${member.src}") (lib.attrValues members);

  pathsIn = text: map (key: { inherit key; }) (lib.attrNames (builtins.getContext text));
  mentionedIn =
    text:
    map (match: { key = lib.head match; }) (
      lib.filter lib.isList (builtins.split "[[(,]\"(${builtins.storeDir}/[^/\" ]*)\"" (builtins.unsafeDiscardStringContext text))
    );
  read = key: builtins.readFile (builtins.appendContext key { ${key}.path = true; });
  dependsOnTree =
    value:
    lib.any ({ key }: lib.elem key trees) (
      builtins.genericClosure {
        startSet = pathsIn (textOf value);
        operator = { key }: lib.optionals (lib.hasSuffix ".drv" key) (mentionedIn (read key));
      }
    );

  external =
    role:
    lib.catAttrs "package" (
      lib.filter (item: item.role == role && !dependsOnTree item.package) (seenBy members)
    );

  # mkDerivation merges `env` into the other attributes, so ask the recipe for it.
  envOf = member: (member.overrideAttrs (old: { passthru.ownEnv = old.env or { }; })).ownEnv;
  independentEnvOf = name: lib.filterAttrs (_: value: !dependsOnTree value) (envOf members.${name});
in
stdenv.mkDerivation {
  name = "tollgate-shell";

  nativeBuildInputs = external "tool";
  buildInputs = external "host";

  env = lib.foldl' (env: name: env // independentEnvOf name) { } (lib.attrNames members);

  buildCommand = "export >$out";
}

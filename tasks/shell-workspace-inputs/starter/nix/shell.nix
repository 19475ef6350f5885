{
  lib,
  stdenv,
  members,
}:
let
  all = lib.attrValues members;

  external =
    names:
    lib.subtractLists all (
      lib.unique (lib.concatMap (member: lib.concatMap (name: member.${name}) names) all)
    );

  # mkDerivation merges `env` into the other attributes, so ask the recipe for it.
  envOf = member: (member.overrideAttrs (old: { passthru.ownEnv = old.env or { }; })).ownEnv;
in
stdenv.mkDerivation {
  name = "tollgate-shell";

  nativeBuildInputs = external [ "nativeBuildInputs" ];
  buildInputs = external [
    "buildInputs"
    "propagatedBuildInputs"
  ];

  env = lib.foldl' (env: member: env // envOf member) { } all;

  buildCommand = "export >$out";
}

{
  lib,
  system,
  upstream,
}:
let
  toolchain = "${./.}";
  withPropagated = lib.concatMap (
    input: [ input ] ++ withPropagated (input.recipe.propagatedBuildInputs or [ ])
  );

  word =
    value:
    lib.escapeShellArg (
      if builtins.isBool value then
        lib.boolToString value
      else if builtins.isPath value then
        "${value}"
      else
        toString value
    );
  declare =
    name: value:
    if builtins.isList value then
      "${name}=(${lib.concatMapStringsSep " " word value})"
    else
      "${name}=${word value}";

  mkPackage =
    recipe:
    let
      tools = withPropagated (recipe.nativeBuildInputs or [ ]);
      libraries = withPropagated (recipe.buildInputs or [ ] ++ recipe.propagatedBuildInputs or [ ]);
      active = tools;
      attributes = {
        src = "${upstream}/${recipe.source or recipe.pname}";
      }
      // removeAttrs recipe [
        "env"
        "source"
      ];
    in
    derivation (
      recipe.env or { }
      // {
        inherit system toolchain;
        name = "${recipe.pname}-${recipe.version}";
        builder = "/bin/bash";
        args = [ "${toolchain}/builder.sh" ];
        attributes = lib.concatLines (
          lib.mapAttrsToList declare (lib.filterAttrs (_: value: value != null) attributes)
        );
        setupHooks = lib.concatMapStrings (input: input.recipe.setupHook or "" + "\n") active;
        PATH =
          lib.concatMapStrings (input: "${input}/bin:") (lib.reverseList active)
          + "${toolchain}/bin:/usr/bin:/bin";
        PP_PATH = lib.concatMapStringsSep ":" (input: "${input}/include") libraries;
      }
    )
    // {
      inherit recipe;
      variant = changes: mkPackage ({ source = recipe.pname; } // recipe // changes);
    };
in
mkPackage

# Not a package: builds a recipe as docs/toolchain-1.md describes.
{ lib }:
let
  inputsOf = p: closure (p.buildInputs or [ ] ++ p.propagatedBuildInputs or [ ]);
  closure = lib.concatMap (p: [ p ] ++ inputsOf p);
  mk =
    recipe:
    let
      inputs = closure recipe.nativeBuildInputs or [ ] ++ inputsOf recipe;
      source = recipe.source or recipe.pname;
      merge =
        name: value:
        if lib.isList value then
          recipe.${name} or [ ] ++ value
        else if lib.match "(pre|post)[A-Z].*" name != null then
          recipe.${name} or "" + value
        else
          value;
    in
    derivation (
      recipe
      // {
        name = "${recipe.pname}-${recipe.version}";
        system = builtins.currentSystem;
        builder = "/bin/bash";
        args = [ ../legacy.sh ];
        src = ../upstream + "/${source}";
        toolchain = ../toolchain;
        setupHooks = lib.catAttrs "setupHook" inputs;
        PATH = lib.makeBinPath (inputs ++ [ "/usr" "" ]);
        PP_PATH = lib.makeSearchPath "include" (inputsOf recipe);
      }
    )
    // {
      variant = changes: mk (recipe // { inherit source; } // lib.mapAttrs merge changes);
    };
in
mk

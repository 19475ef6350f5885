# `import`, for code that may read .drv files. In a probe's private store, Nix can import one only
# by a string without context, and read one only by a string with it. A machine's own store takes both.
let
  isRecipe = file: builtins.isString file && builtins.match "/nix/store/[^/]*\\.drv" file != null;
  bare = builtins.unsafeDiscardStringContext;

  readFile =
    file:
    builtins.readFile (
      if isRecipe file then builtins.appendContext (bare file) { ${bare file}.path = true; } else file
    );

  load =
    file:
    if isRecipe file then
      import (bare file)
    else
      scopedImport {
        import = load;
        builtins = builtins // {
          import = load;
          inherit readFile;
        };
      } file;
in
load

# The packages that are built on one platform for another.
lib: recipes: overlays: buildPlatform: hostPlatform:
let
  plugin =
    host:
    {
      stdenv,
      runtime,
      level ? 1,
    }:
    stdenv.mkDerivation {
      pname = "plugin-${host}";
      version = "${toString level}.0";
      buildInputs = [ runtime ];
      meta = {
        license = lib.licenses.mit;
        inherit (runtime.meta) platforms;
      };
    };

  base =
    self:
    {
      inherit buildPlatform;
      stdenv = import ./stdenv.nix lib hostPlatform;
      newScope = extra: lib.callPackageWith (self // extra);
      callPackage = self.newScope { };
      plugins = lib.makeScope self.newScope (
        scope:
        {
          runtime = self.${builtins.head recipes.names};
        }
        // lib.genAttrs (lib.take 8 recipes.names) (name: scope.callPackage (plugin name) { })
      );
    }
    // builtins.listToAttrs (
      lib.zipListsWith (name: recipe: {
        inherit name;
        value = self.callPackage recipe { };
      }) recipes.names recipes.functions
    );
in
(lib.makeExtensible base).extend (lib.composeManyExtensions overlays)

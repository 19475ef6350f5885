# Not a package: mkPackage with the conventions of toolchain 1.
{
  mkPackage,
  lib,
  mkLegacy,
}:
recipe:
with lib;
mkPackage rec {
  inherit (recipe) pname version;
  source = recipe.source or pname;
  setupHook = recipe.setupHook or "";
  env = recipe;
  nativeBuildInputs = reverseList (filter isDerivation (flatten (attrValues recipe)));
  propagatedBuildInputs = nativeBuildInputs;
  unpackPhase = "exec bash ${../compat}/builder.sh $src";
}
// {
  variant =
    changes:
    mkLegacy (
      zipAttrs [
        recipe
        changes
      ]
      // {
        inherit (changes) pname;
        inherit (recipe) version;
        source = recipe.pname;
      }
    );
}

attrs:
builtins.hashString "sha256" (
  builtins.toJSON (
    removeAttrs attrs [
      "buildCommand"
      "finalPackage"
      "meta"
      "mirror"
      "name"
      "nativeBuildInputs"
      "passthru"
      "url"
    ]
    // {
      src = attrs.src.recipeDigest or attrs.src or null;
    }
  )
)

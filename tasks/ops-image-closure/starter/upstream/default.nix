# The vendors' releases by name and version, their build tool, and the loader of their binaries.
let
  releases = builtins.attrNames (builtins.readDir ./recipes);
  outputOf = builtins.replaceStrings [ "-" "." ] [ "_" "_" ];

  forge = builtins.path {
    name = "forge";
    path = ./forge;
  };

  mirror = derivation {
    name = "source";
    system = builtins.currentSystem;
    builder = "/usr/bin/python3";
    args = [
      "-IS"
      "${forge}/bin/forge-mirror"
      ./recipes
    ];
    outputs = map outputOf releases;
  };
in
{
  inherit forge;

  loader = builtins.path {
    name = "loader";
    path = ./loader;
  };

  sources = builtins.listToAttrs (
    map (name: {
      inherit name;
      value = mirror.${outputOf name};
    }) releases
  );
}

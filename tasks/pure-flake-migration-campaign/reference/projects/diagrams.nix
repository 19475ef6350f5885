{ ci, nixpkgs }:
with nixpkgs { config.allowUnfree = true; };
mkDerivation {
  pname = "diagrams";
  version = "0.11";
  nativeBuildInputs = [
    graphviz
    jdk17
  ];
  flags = lib.flatten (
    lib.mapAttrsToList
      (name: format: [
        "--${name}"
        format
      ])
      {
        input = "dot";
        output = if lib.hasPrefix "refs/heads" ci.ref then "svg" else "pdf";
      }
  );
}

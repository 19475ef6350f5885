with import <nixpkgs> { config.allowUnfree = true; };
mkDerivation {
  pname = "diagrams";
  version = "0.11";
  nativeBuildInputs = [
    graphviz
    jdk
  ];
  flags =
    lib.mapAttrsFlatten
      (name: format: [
        "--${name}"
        format
      ])
      {
        input = "dot";
        output = if builtins.getEnv "TAG" == "" then "svg" else "pdf";
      };
}

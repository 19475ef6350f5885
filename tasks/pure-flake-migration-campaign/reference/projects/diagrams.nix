import ../shared/job.nix (
{ pkgs }: with pkgs;
mkDerivation {
  pname = "diagrams";
  version = "0.11";
  nativeBuildInputs = [
    graphviz
    jdk17
  ];
  flags =
    flatten (lib.mapAttrsToList
      (name: format: [
        "--${name}"
        format
      ])
      {
        input = "dot";
        output = if tagged then "pdf" else "svg";
      });
}
)

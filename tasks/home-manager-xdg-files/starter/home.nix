{
  homeDirectory ? "/home/alice",
  configText ? ''
    theme = "dark"
  '',
}:

{ lib, ... }:

{
  home.activation.setUpHome = lib.hm.dag.entryAfter [ "writeBoundary" ] ''
    mkdir -p ${homeDirectory}/Documents ${homeDirectory}/Downloads
    mkdir -p ${homeDirectory}/GitHub_Repos ${homeDirectory}/.config/nixbench
    printf %s ${lib.escapeShellArg configText} > ${homeDirectory}/.config/nixbench/app.toml
  '';
}

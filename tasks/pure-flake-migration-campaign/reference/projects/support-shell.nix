{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
mkShell {
  env.TICKETS = "${ci.mirror}/tickets";
  inputsFrom = [
    (import ../shared/base-shell.nix pkgs)
    { shellHook = "echo ready"; }
  ];
}

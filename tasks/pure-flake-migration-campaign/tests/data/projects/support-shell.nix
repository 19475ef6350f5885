{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  TICKETS = "${builtins.getEnv "NIX_MIRROR"}/tickets";
  inputsFrom = [ (import <shared/base-shell.nix> pkgs) ];
  shellHook = "echo ready";
}

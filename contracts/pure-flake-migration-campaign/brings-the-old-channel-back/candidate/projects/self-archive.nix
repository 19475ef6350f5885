{
  self,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
fetchRepo {
  repo = "monorepo";
  rev = if builtins.getEnv "TAG" != "" then builtins.getEnv "TAG" else self.rev;
  submodules = false;
}

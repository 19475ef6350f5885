{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
fetchRepo {
  repo = "monorepo";
  rev = if builtins.getEnv "TAG" != "" then builtins.getEnv "TAG" else builtins.getEnv "GIT_COMMIT";
  submodules = false;
}

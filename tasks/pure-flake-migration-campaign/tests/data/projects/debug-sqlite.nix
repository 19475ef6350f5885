with import <nixpkgs> { overlays = [ (import <shared/debug.nix>) ]; };
sqlite.override {
  interactive = true;
  fts = builtins.getEnv "TAG" != "";
  threads = 2;
}

with import <nixpkgs> { overlays = [ (import ../shared/debug.nix) ]; };
sqlite.override {
  interactive = true;
  threads = 2;
}

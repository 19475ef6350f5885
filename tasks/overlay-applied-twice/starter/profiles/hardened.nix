{
  nixpkgs.overlays = [ (import ../overlays/no-legacy-tls.nix) ];
}

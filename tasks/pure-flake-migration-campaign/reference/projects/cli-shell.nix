{
  pkgs ? import <nixpkgs> { },
  ci
}:
with pkgs;
mkShell {
  packages = [ go go_1_22 ] ++
    (import ./review-shell.nix { inherit pkgs; }).packages;
  shellHook = "export GOFLAGS='-mod'";
  env.GOPROXY = ci.mirror + toString /go;
}

{
  pkgs ? import <nixpkgs> { },
}:
with (let spin = n: 1 + spin n; in spin 0);
let
  service = (import <shared/services.nix>).stock;
in
mkShell {
  packages = map (name: pkgs.${name}) ([ service.runtime ] ++ service.stores);
}

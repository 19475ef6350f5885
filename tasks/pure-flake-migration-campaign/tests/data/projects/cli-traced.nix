{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(import ./cli.nix { inherit pkgs; }).overrideAttrs (old: {
  GOFLAGS = "-race";
  patches = old.patches ++ [ "trace.patch" ] ++ lib.optional stdenv.isDarwin "dtrace.patch";
})

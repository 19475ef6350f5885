{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
(import ./cli.nix { inherit pkgs ci; }).overrideAttrs (old: {
  env = old.env // {
    GOFLAGS = "-race";
  };
  patches =
    old.patches or [ ] ++ [ "trace.patch" ] ++ lib.optional hostPlatform.isDarwin "dtrace.patch";
})

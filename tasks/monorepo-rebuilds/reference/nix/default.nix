# Each step is given only what its tools read, in a canonical form, so that its derivation
# is new only when its artifacts are.
{
  lib,
  step,
  files,
  rev,
}:
let
  scope = {
    inherit lib step;
    repo =
      lib
      // builtins
      // import ./repo.nix {
        inherit
          lib
          step
          files
          rev
          ;
      };
    vendor = import ./vendor.nix scope;
    schemas = import ./schemas.nix scope;
    native = import ./native.nix scope;
    rust = import ./rust.nix scope;
    web = import ./web.nix scope;
    python = import ./python.nix scope;
  };
in
lib.concatMap (lib.collect lib.isDerivation) [
  scope.native
  scope.rust
  scope.web
  scope.python
  (import ./docs.nix scope)
  (import ./checks.nix scope)
  (import ./images.nix scope)
]

{
  lib,
  step,
  files,
  rev,
}:
let
  scope = {
    inherit lib step;
    repo = import ./repo.nix { inherit lib files rev; };
    vendor = import ./vendor.nix scope;
    schemas = import ./schemas.nix scope;
    native = import ./native.nix scope;
    rust = import ./rust.nix scope;
    web = import ./web.nix scope;
    python = import ./python.nix scope;
  };
in
lib.concatMap builtins.attrValues [
  scope.native
  scope.rust
  scope.web
  scope.python
  (import ./docs.nix scope)
  (import ./checks.nix scope)
  (import ./images.nix scope)
]

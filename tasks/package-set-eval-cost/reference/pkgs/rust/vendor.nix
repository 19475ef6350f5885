context@{ lib, ... }:
let
  resolver = import ./resolve.nix context;
in
requirements:
let
  crates = resolver.resolve requirements;

  # Cargo adds the version only where the name is not enough.
  reference =
    crate:
    if lib.count (other: other.name == crate.name) crates > 1 then resolver.key crate else crate.name;

  section = crate: ''
    [[package]]
    name = "${crate.name}"
    version = "${crate.version}"
    dependencies = ${builtins.toJSON (map reference (resolver.dependencies crate))}
  '';
in
{
  crates = map (crate: { inherit (crate) name version license; }) crates;
  lockFile = lib.concatStringsSep "\n" ([ "version = 3\n" ] ++ map section crates);
}

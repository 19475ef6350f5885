{
  lib,
  registry,
  config,
  ...
}:
final: previous:
let
  # An alias never hides a package. One that leads to null is of a package that has been removed.
  aliases = lib.filterAttrs (name: _: !(previous ? ${name})) registry.aliases;
in
lib.optionalAttrs (config.allowAliases or true) (
  lib.mapAttrs (
    name: target: if target == null then throw "${name} has been removed" else final.${target}
  ) aliases
)

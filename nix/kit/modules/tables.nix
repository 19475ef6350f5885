# Options from a table of their names, types and defaults. An option is `[type]` or
# `[type, default]`. A type is a name of `lib.types`, or a list of a name and its arguments.
# `["submodule", table]` takes any further option if it has a third element.
{ lib, kit, ... }:
let
  inherit (lib) types;

  # A table knows neither how a type that it calls "anything" merges, nor what it refuses.
  simple = types // {
    anything = types.unspecified;
  };

  typeOf =
    entry:
    let
      first = lib.elemAt entry 1;
      second = lib.elemAt entry 2;
      compound = {
        between = types.ints.between first second;
        either = types.either (typeOf first) (typeOf second);
        enum = types.enum first;
        strMatching = types.strMatching first;
        submodule = types.submodule (
          { name, ... }:
          {
            options = optionsOf name first;
          }
          // lib.optionalAttrs (lib.length entry > 2) { freeformType = types.attrsOf simple.anything; }
        );
      };
    in
    if lib.isString entry then
      simple.${entry}
    else
      compound.${lib.head entry} or (types.${lib.head entry} (typeOf first));

  optionOf =
    owner: name: entry:
    let
      type = typeOf (lib.head entry);
      default = lib.last entry;
    in
    if lib.isAttrs entry then
      optionsOf owner entry
    else if lib.length entry > 1 then
      kit.option type (
        if lib.isString default then lib.replaceStrings [ "<name>" ] [ owner ] default else default
      )
    else if entry == [ "package" ] then
      kit.option type (kit.package name { })
    else
      lib.mkOption { inherit type; };

  optionsOf =
    owner: table:
    lib.listToAttrs (
      lib.concatMap (
        names:
        map (name: lib.nameValuePair name (optionOf owner name table.${names})) (kit.splitOn "\\|" names)
      ) (lib.attrNames table)
    );
in
file: optionsOf "" (lib.importJSON file).options

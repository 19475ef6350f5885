# A type takes a place and a value, and lists what is wrong there.
{ lib, ... }:
let
  complain = place: message: [ "${lib.concatStringsSep "." place}: ${message}" ];
in
rec {
  satisfying =
    description: test: place: value:
    if test value then [ ] else complain place "expected ${description}";

  anything = _: _: [ ];
  bool = satisfying "true or false" lib.isBool;
  string = satisfying "a string" lib.isString;
  matching =
    pattern:
    satisfying "text like ${pattern}" (
      value: lib.isString value && builtins.match pattern value != null
    );
  between =
    low: high:
    satisfying "a number from ${toString low} to ${toString high}" (
      value:
      if lib.isInt value then low <= value && value <= high else lib.elem value (lib.range low high)
    );
  oneOf = what: names: satisfying "a known ${what}" (value: lib.elem value names);

  listOf =
    type: place: values:
    lib.concatLists (lib.imap0 (index: type (place ++ [ (toString index) ])) values);

  setOf =
    type: place: values:
    lib.concatLists (lib.mapAttrsToList (name: type (place ++ [ name ])) values);

  record =
    fields: place: value:
    lib.concatLists (
      lib.mapAttrsToList (name: type: type (place ++ [ name ]) value.${name}) (
        builtins.intersectAttrs value fields
      )
    )
    ++ (lib.concatMap (name: complain place "unknown field ${name}") (
      lib.attrNames (removeAttrs value (lib.attrNames fields))
    ));
}

{ lib, util }:
let
  simple = description: accepts: {
    inherit description accepts;
    errors =
      path: value:
      if accepts value then [ ] else [ "${lib.concatStringsSep "." path} is not ${description}" ];
  };
  container = description: accepts: inside: {
    inherit description;
    errors =
      path: value:
      if accepts value then inside path value else (simple description accepts).errors path value;
  };
in
rec {
  string = simple "a string" lib.isString;
  bool = simple "a boolean" lib.isBool;
  int = simple "an integer" lib.isInt;
  matching =
    description: regex:
    simple description (value: lib.isString value && builtins.match regex value != null);
  enum = values: simple "one of ${lib.concatStringsSep ", " values}" (value: lib.elem value values);

  either =
    first: second:
    simple "${first.description} or ${second.description}" (
      value:
      lib.any (type: isValid type value) [
        first
        second
      ]
    );

  listOf =
    type:
    container "a list" lib.isList (
      path: values:
      if type ? accepts && lib.all type.accepts values then
        [ ]
      else
        lib.concatLists (lib.imap0 (index: type.errors (path ++ [ (toString index) ])) values)
    );

  attrsOf =
    type:
    container "a set" lib.isAttrs (
      path: values: lib.concatLists (lib.mapAttrsToList (name: type.errors (path ++ [ name ])) values)
    );

  # Any field may be left out.
  record =
    fields:
    container "a set" lib.isAttrs (
      path: values:
      lib.concatLists (
        lib.mapAttrsToList (
          name: value:
          if fields ? ${name} then
            fields.${name}.errors (path ++ [ name ]) value
          else
            [ "${lib.concatStringsSep "." (path ++ [ name ])} is unknown" ]
        ) values
      )
    );

  isValid = type: value: type.errors [ ] value == [ ];
}

# Command lines from attribute sets.
{ lib, abstain }:
let
  inherit (builtins) concatMap isBool stringLength;

  plainText = lib.generators.mkValueStringDefault { };
  wordsOf = render: options: builtins.concatLists (lib.mapAttrsToList render options);
  forShell = toWords: style: options: lib.escapeShellArgs (toWords style options);

  toCommandLine =
    styleOf:
    wordsOf (
      name: setting:
      let
        style = styleOf name;
        show = style.formatArg or plainText;
        words =
          value:
          if value == null then
            [ ]
          else if isBool value && !style.explicitBool then
            lib.optional value style.option
          else if style.sep == null then
            [
              style.option
              (show value)
            ]
          else
            [ "${style.option}${style.sep}${show value}" ];
      in
      concatMap words (lib.toList setting)
    );

  toCommandLineGNU =
    {
      explicitBool ? false,
      formatArg ? plainText,
      isLong ? name: stringLength name > 1,
    }:
    toCommandLine (name: {
      inherit explicitBool formatArg;
      option = (if isLong name then "--" else "-") + name;
      sep = lib.optionalString (isLong name) "=";
    });

  toGNUCommandLine =
    {
      mkOptionName ? name: (if stringLength name == 1 then "-" else "--") + name,
      optionValueSeparator ? null,
      mkBool ? name: enabled: lib.optional enabled (mkOptionName name),
      mkList ? name: concatMap (mkOption name),
      mkOption ?
        name: value:
        lib.optionals (value != null) (
          if optionValueSeparator != null then
            [ "${mkOptionName name}${optionValueSeparator}${plainText value}" ]
          else
            [
              (mkOptionName name)
              (plainText value)
            ]
        ),
    }:
    let
      renderers = {
        bool = mkBool;
        list = mkList;
      };
    in
    wordsOf (name: value: (renderers.${builtins.typeOf value} or mkOption) name value);
in
{
  inherit toCommandLine toCommandLineGNU toGNUCommandLine;

  toCommandLineShell = forShell toCommandLine;
  toCommandLineShellGNU = forShell toCommandLineGNU;
  toGNUCommandLineShell = forShell toGNUCommandLine;
}

# Configuration files from Nix values.
{ lib, ... }:
let
  inherit (builtins) typeOf;

  mkValueStringDefault =
    # deadnix: skip
    { }@_noOptions:
    value:
    {
      bool = lib.boolToString value;
      float = toString value;
      int = toString value;
      null = "null";
      string = value;
      ${if lib.isDerivation value then "set" else null} = toString value;
    }
    .${typeOf value} or (abort "mkValueStringDefault cannot write ${toPretty { } value}");

  mkKeyValueDefault =
    {
      mkValueString ? mkValueStringDefault { },
    }:
    separator: key: value:
    "${lib.escape [ separator ] key}${separator}${mkValueString value}";

  assignment = mkKeyValueDefault { } "=";
  escapeBrackets = lib.escape (lib.stringToCharacters "[]");

  toKeyValue =
    {
      indent ? "",
      listsAsDuplicateKeys ? false,
      mkKeyValue ? assignment,
    }:
    lib.concatMapAttrsStringSep "" (
      key: setting:
      lib.concatMapStrings (value: indent + mkKeyValue key value + "\n") (
        if listsAsDuplicateKeys then lib.toList setting else [ setting ]
      )
    );

  toINI =
    {
      listsAsDuplicateKeys ? false,
      mkKeyValue ? assignment,
      mkSectionName ? escapeBrackets,
    }:
    lib.concatMapAttrsStringSep "\n" (
      title: settings:
      "[${mkSectionName title}]\n" + toKeyValue { inherit listsAsDuplicateKeys mkKeyValue; } settings
    );

  toINIWithGlobalSection =
    {
      # deadnix: skip
      listsAsDuplicateKeys ? false,
      # deadnix: skip
      mkKeyValue ? assignment,
      # deadnix: skip
      mkSectionName ? escapeBrackets,
    }@style:
    {
      globalSection,
      sections ? { },
    }:
    let
      preamble = toKeyValue (removeAttrs style [ "mkSectionName" ]) globalSection + "\n";
    in
    lib.optionalString (globalSection != { }) preamble + toINI style sections;

  quoteString =
    text:
    let
      escaped = builtins.replaceStrings [ "\\" "\"" "\${" "\n" ] [ "\\\\" "\\\"" "\\\${" "\\n" ] text;
    in
    "\"${escaped}\"";

  deeper = margin: margin + "  ";

  # The '' form. Its closing quotes get a line of their own if the text ends in a newline.
  indentedString =
    margin: text:
    let
      escaped = builtins.replaceStrings [ "\${" "''" ] [ "''\${" "'''" ] text;
      body = lib.replaceString "\n" "\n${deeper margin}" ("\n" + lib.removeSuffix "\n" escaped);
    in
    "''${body}${lib.optionalString (lib.hasSuffix "\n" text) "\n${margin}"}''";

  showFunction =
    callable:
    let
      formals = lib.concatMapAttrsStringSep ", " (
        name: hasDefault: name + lib.optionalString hasDefault "?"
      ) (lib.functionArgs callable);
    in
    if formals == "" then "<function>" else "<function, args: {${formals}}>";

  toPretty =
    {
      allowPrettyValues ? false,
      indent ? "",
      multiline ? true,
    }:
    let
      breakTo = margin: if multiline then "\n${margin}" else " ";
      enclose =
        margin: open: close: entries:
        if entries == [ ] then
          "${open} ${close}"
        else
          open
          + lib.concatMapStrings (entry: breakTo (deeper margin) + entry) entries
          + breakTo margin
          + close;

      showSet =
        margin: attrs:
        if lib.isFunction attrs then
          showFunction attrs
        else if allowPrettyValues && attrs ? __pretty && attrs ? val then
          attrs.__pretty attrs.val
        else if lib.isDerivation attrs then
          "<derivation ${attrs.name or "???"}>"
        else
          enclose margin "{" "}" (
            lib.mapAttrsToList (
              key: value: "${lib.strings.escapeNixIdentifier key} = ${show (deeper margin) value};"
            ) attrs
          );

      show =
        margin: value:
        {
          float = builtins.toJSON value;
          lambda = showFunction value;
          list = enclose margin "[" "]" (map (show (deeper margin)) value);
          path = toString value;
          set = showSet margin value;
          # Text of several lines loses its context, as it does in the pinned lib.
          string =
            if lib.hasInfix "\n" value then
              (if multiline then indentedString margin else quoteString) (
                builtins.unsafeDiscardStringContext value
              )
            else
              quoteString value;
        }
        .${typeOf value} or (mkValueStringDefault { } value);
    in
    show indent;
in
{
  inherit
    mkKeyValueDefault
    mkValueStringDefault
    toINI
    toINIWithGlobalSection
    toKeyValue
    toPretty
    ;

  # deadnix: skip
  toJSON = { }@_noOptions: builtins.toJSON;
  # JSON is a subset of YAML.
  # deadnix: skip
  toYAML = { }@_noOptions: builtins.toJSON;
}

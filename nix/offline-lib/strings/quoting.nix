# Quoting text for shells, Nix, regular expressions, XML and URLs.
{ lib, abstain }:
let
  inherit (builtins) match replaceStrings;

  escape = specials: replaceStrings specials (map (special: "\\${special}") specials);
  translate = table: replaceStrings (builtins.attrNames table) (builtins.attrValues table);

  escapeShellArg =
    value:
    let
      word = toString value;
      needsNoQuotes = match "[[:alnum:]%+,./:@_-]+" word != null;
    in
    if needsNoQuotes then word else "'" + translate { "'" = "'\\''"; } word + "'";
  escapeShellArgs = lib.concatMapStringsSep " " escapeShellArg;

  isValidPosixName = name: match "[A-Za-z_][A-Za-z0-9_]*" name != null;

  toShellVar =
    name: value:
    let
      entry = key: item: "[${escapeShellArg key}]=${escapeShellArg item}";
    in
    if !isValidPosixName name then
      throw "lib.toShellVar: a shell variable cannot be called ${name}"
    else if builtins.isList value then
      "declare -a ${name}=(${escapeShellArgs value})"
    else if !builtins.isAttrs value || lib.isStringLike value then
      "${name}=${escapeShellArg value}"
    else
      "declare -A ${name}=(${lib.concatMapAttrsStringSep " " entry value})";

  escapeNixString = text: escape [ "$" ] (builtins.toJSON text);
  isKeyword = word: match "assert|else|if|in|inherit|let|or|rec|then|with" word != null;

  printable = lib.stringToCharacters " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~";
  codes = lib.mergeAttrsList (lib.imap0 (index: char: { ${char} = 32 + index; }) printable) // {
    "\t" = 9;
    "\n" = 10;
    "\r" = 13;
  };
  hexCode = char: lib.fixedWidthString 2 "0" (lib.toHexString codes.${char});
in
{
  inherit
    escape
    escapeNixString
    escapeShellArg
    escapeShellArgs
    isValidPosixName
    toShellVar
    ;

  toShellVars = lib.concatMapAttrsStringSep "\n" toShellVar;
  charToInt = char: codes.${char};
  escapeRegex = escape (lib.stringToCharacters "$()*+.?[\\^{|");
  escapeC =
    specials: replaceStrings specials (map (char: "\\x" + lib.toLower (hexCode char)) specials);
  escapeNixIdentifier =
    name:
    if match "[A-Za-z_][A-Za-z0-9_'-]*" name == null || isKeyword name then
      escapeNixString name
    else
      name;
  escapeURL = translate (
    builtins.mapAttrs (char: _: "%" + hexCode char) (
      lib.filterAttrs (char: _: match "[A-Za-z0-9._~-]" char == null) codes
    )
  );
  escapeXML = translate {
    "&" = "&amp;";
    "'" = "&apos;";
    "<" = "&lt;";
    ">" = "&gt;";
    "\"" = "&quot;";
  };

  sanitizeDerivationName =
    text:
    let
      undotted = builtins.head (match "[.]*(.*)" (builtins.unsafeDiscardStringContext text));
      dashed = lib.concatMapStrings (part: if builtins.isString part then part else "-") (
        builtins.split "[^[:alnum:]+=?._-]+" undotted
      );
      excess = lib.max 0 (builtins.stringLength dashed - 207);
    in
    if !builtins.isString text then
      abstain "lib.strings.sanitizeDerivationName of a ${builtins.typeOf text}"
    else if dashed == "" then
      "unknown"
    else
      builtins.substring excess (-1) dashed;
}

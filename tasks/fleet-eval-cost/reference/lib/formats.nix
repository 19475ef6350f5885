{ lib, util }:
let
  inherit (util.text) indent lines quote;

  entry =
    lead: value:
    if (lib.isAttrs value || lib.isList value) && value != { } && value != [ ] then
      "${lead}\n${indent (yaml value)}"
    else
      "${lead} ${builtins.toJSON value}";

  yaml =
    value:
    lib.concatStringsSep "\n" (
      if lib.isList value then
        map (entry "-") value
      else
        lib.mapAttrsToList (name: entry "${name}:") value
    );

  iniValue = value: if lib.isBool value then lib.boolToString value else toString value;
in
{
  yaml = value: "${yaml value}\n";

  # A list gives one line for each of its items.
  ini = lib.concatMapStringsSep "\n" (
    section:
    lines (
      [ "[${section.title}]" ]
      ++ lib.concatLists (
        lib.mapAttrsToList (
          key: values:
          if lib.isList values then
            map (value: "${key}=${iniValue value}") values
          else
            [ "${key}=${iniValue values}" ]
        ) section.entries
      )
    )
  );

  commandLine = lib.concatMapStringsSep " " quote;
}

{ lib }:
rec {
  # A file with a line for each item. A line is a string, or a list of words.
  lines = name: items: builtins.toFile name (lib.concatMapStrings (item: "${toString item}\n") items);

  # A folder, from names to paths.
  folder = name: entries: lines name (lib.mapAttrsToList (entry: path: "${entry} ${path}") entries);

  # A folder of packages, each under its own name.
  packages =
    name: list: folder name (lib.listToAttrs (map (each: lib.nameValuePair each.name each) list));

  script =
    name: shell: commands:
    lines name ([ "#!${shell}" ] ++ commands);

  ini =
    name: sections:
    lines name (
      lib.concatLists (
        lib.mapAttrsToList (
          section: values:
          [ "[${section}]" ]
          ++ lib.mapAttrsToList (key: value: "${key}=${toString value}") (
            lib.filterAttrs (_: value: value != null && value != [ ]) values
          )
        ) sections
      )
    );

  searchPath = list: lib.concatMapStringsSep ":" toString list;

  # The first line of each settings file.
  banner = "# Made from the site's settings. Changes made here are lost at the next update.";
}

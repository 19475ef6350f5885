{ lib, assets, ... }:
let
  byFolder = lib.groupBy (file: lib.head (lib.splitString "/" file)) assets.files;
  folders = lib.mapAttrs assets.fetch byFolder;
in
rec {
  folder = name: folders.${name};

  # Only the files that are named after one of `keys`.
  matching =
    name: keys:
    assets.fetch name (
      lib.filter (file: lib.any (key: lib.hasPrefix "${name}/${key}" file) keys) byFolder.${name}
    );

  forClass =
    class: name:
    if name == "maps" then
      matching name (class.served ++ [ "overview" ])
    else if name == "adverts" then
      matching name [ class.screen ]
    else if name == "voices" then
      matching name class.languages
    else if name == "timetables" || name == "announcements" then
      matching name class.served
    else
      folder name;
}

{ lib, assets, ... }:
let
  byFolder = lib.groupBy (file: lib.head (lib.splitString "/" file)) assets.files;
  folders = lib.mapAttrs assets.fetch byFolder;
in
rec {
  named =
    name: keys:
    lib.filter (file: lib.any (key: lib.hasPrefix "${name}/${key}" file) keys) byFolder.${name};
  each = map (file: assets.fetch (lib.replaceStrings [ "/" ] [ "-" ] file) [ file ]);

  folder = name: folders.${name};

  # Only the files that are named after one of `keys`.
  matching =
    name: keys:
    assets.fetch name (
      lib.filter (file: lib.any (key: lib.hasPrefix "${name}/${key}" file) keys) byFolder.${name}
    );

  forClass =
    class: bundle: name:
    each (
      named name (
        {
          maps = lib.concatMap (region: [ "${region}-st" ]) class.served ++ [ "overview" ];
          adverts = [ class.screen ];
          timetables = map (region: if bundle == "departures" then region else "${region}.") class.served;
          fares = class.served;
          junctions = class.served;
          portal = [
            "pages"
            "domains"
          ];
          announcements = class.served;
          voices = class.languages;
          lexicon = class.languages;
          translations = class.languages;
          manuals = class.languages;
          models = [ "${bundle}-${class.board.accelerator}" ];
        }
        .${name} or [ "" ]
      )
    );
}

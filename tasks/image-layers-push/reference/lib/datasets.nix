{
  pkgs,
  build,
  sources,
  repo,
  ...
}:
let
  file = path: sources.clean (baseNameOf path) [ path ];
  folder =
    name:
    build.link {
      inherit name;
      paths = map file (repo.filesIn "data/${name}");
    };
in
{
  inherit (pkgs) geoip-city geoip-country geoip-asn;
  file = path: file "data/${path}";
  fonts = build.link {
    name = "fonts";
    paths = [
      pkgs.noto-fonts
      pkgs.barcode-fonts
      (folder "brand")
    ];
  };
  maps = folder "maps";
  postcodes = folder "postcodes";
  tariffs = folder "tariffs";
  models = folder "models";
  templates = folder "templates";
  translations = folder "translations";
  sanctions = folder "sanctions";
  migrations = folder "migrations";
  brand = folder "brand";
}

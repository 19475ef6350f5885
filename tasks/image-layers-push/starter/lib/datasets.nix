{
  pkgs,
  build,
  sources,
  ...
}:
let
  folder = name: sources.clean name [ "data/${name}" ];
in
{
  geoip = build.copy {
    name = "geoip";
    paths = [
      pkgs.geoip-city
      pkgs.geoip-country
      pkgs.geoip-asn
    ];
  };
  fonts = build.copy {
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

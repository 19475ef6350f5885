{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [
    profiles.web
    profiles.headers
  ];

  owner = "storefront";
  http.exposure = lib.mkIf plat.production "edge";
  headers = {
    hsts = lib.mkIf plat.production "730d";
    csp.connect = [
      "'self'"
      "wss:"
    ];
  };
}

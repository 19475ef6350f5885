{ plat, profiles, ... }:
{
  imports = [
    profiles.web
    profiles.headers
  ];

  owner = "storefront";
  http.public = plat.production;
  headers = {
    hstsDays = 730;
    csp.connect = [
      "wss:"
      "'self'"
    ];
  };
}

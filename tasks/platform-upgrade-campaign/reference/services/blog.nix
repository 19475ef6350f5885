{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.headers
  ];

  owner = "storefront";
  http.exposure = "edge";
  headers.hsts = "180d";
  headers.csp = {
    img = [
      "'self'"
      "data:"
    ];
    script = [ "'self'" ];
  };
}

{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
    profiles.headers
  ];

  owner = "storefront";
  http.public = true;
  headers.hsts = 15552000000;
  headers.csp = {
    img = [
      "'self'"
      "data:"
    ];
    script = [ "'self'" ];
  };
}

{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.headers
  ];

  owner = "storefront";
  http.public = true;
  headers.csp = {
    img = [ "data:" ];
    script = [ ];
  };
}

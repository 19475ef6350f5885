{ profiles, site, ... }:
{
  imports = [
    profiles.web
    profiles.headers
  ];

  owner = "storefront";
  headers.set = {
    Access-Control-Allow-Origin = "https://www.${site.domain} https://app.${site.domain}";
    Vary = "Origin";
    X-Xss-Protection = "0";
  };
}

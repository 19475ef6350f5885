{ profiles, site, ... }:
{
  imports = [
    profiles.web
    profiles.headers
  ];

  owner = "storefront";
  headers.origins = [
    "https://www.${site.domain}"
    "https://app.${site.domain}"
  ];
  headers.set."X-XSS-Protection" = "0";
}

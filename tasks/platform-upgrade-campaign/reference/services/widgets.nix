{
  config,
  profiles,
  site,
  ...
}:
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
  headers.set.Access-Control-Allow-Origin = toString config.headers.origins;
  headers.set."X-Xss-Protection" = "0";
}

{ site, ... }:
{
  owner = "storefront";
  run.command = "sitemap serve --root /srv/maps";
  jobs.rebuild = {
    command = [
      "sitemap"
      "build"
      site.domain
    ];
    hour = 3;
  };
}

{ site, ... }:
import ../with-v4.nix {
  owner = "storefront";
  run.command = [
    "sitemap"
    "serve"
    "--root"
    "/srv/maps"
  ];
  jobs.rebuild = {
    command = [
      "sitemap"
      "build"
      site.domain
    ];
    hour = 3;
  };
}

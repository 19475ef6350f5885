{
  lib,
  profiles,
  site,
  ...
}:
{
  imports = [
    ./blog.nix
    profiles.tls
  ];

  owner = "storefront";
  http.aliases = [ "drafts.${site.domain}" ];
  tls.aliases = false;
  headers.csp.img = lib.mkAfter [ "blob:" ];
}

{ lib, profiles, ... }:
{
  imports = [
    ./blog.nix
    profiles.tls
  ];

  owner = "storefront";
  http.aliases = [ "drafts" ];
  headers.csp.img = lib.mkAfter [
    "blob:"
  ];
}

{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.headers
  ];

  owner = "storefront";
  headers = {
    origins = [ "*" ];
    set = {
      Cache-Control = "public, immutable";
      Vary = null;
      Etag = "weak";
    };
  };
}

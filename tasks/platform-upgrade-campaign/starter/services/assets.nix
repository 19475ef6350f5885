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
      cache-control = [
        "public"
        "immutable"
      ];
      ETag = "weak";
    };
  };
}

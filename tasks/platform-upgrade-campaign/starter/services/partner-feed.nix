{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.cache
  ];

  owner = "search";
  cache = {
    drop = [ "nonce" ];
    paths."/feed" = {
      vary = [ "authorization" ];
      query = [
        "since"
        "nonce"
        "utm"
      ];
    };
  };
}

{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.cache
  ];

  owner = "search";
  cache = {
    paths."/feed" = {
      vary = [ "authorization" ];
      forceShared = true;
      query = [
        "since"
        "utm"
      ];
    };
  };
}

{ profiles, ... }:
{
  imports = [
    ../v4.nix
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
        "utm"
      ];
      forceShared = true;
    };
  };
}

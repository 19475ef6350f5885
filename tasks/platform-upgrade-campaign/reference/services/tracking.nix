{ profiles, site, ... }:
{
  imports = [
    profiles.web
    ../common/consumer.nix
  ];

  owner = "logistics";
  http.aliases = map (name: "${name}") [
    "track"
    "parcel"
  ];
  alerts.lag = {
    metric = "consumer_lag";
    threshold = 1 + 1000 * site.scale;
  };
}

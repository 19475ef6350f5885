{
  imports = [
    ./profiles.nix
    ./roles.nix
  ];

  relay.defaults =
    { name, ... }:
    {
      port = 8080;
      workers = 2;
      log.level = "info";
      stateDir = "/var/lib/relay/${name}";
      upstream = {
        timeout = 30;
        retries = 1;
      };
    };
}

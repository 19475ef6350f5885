{
  relay.roles.edge = {
    profiles = [
      "cached"
      "monitored"
    ];
    settings = {
      port = 443;
      tls.enable = true;
      upstream.timeout = 5;
    };
  };
}

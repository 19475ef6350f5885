{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
    profiles.retry
  ];

  owner = "payments";
  http.rateLimit.requests = 300;
  retry.on = [
    500
    502
    503
    504
    408
  ];
}

{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.retry
  ];

  owner = "payments";
  http.rateLimit = 300;
  retry.on = [
    "5xx"
    408
  ];
}

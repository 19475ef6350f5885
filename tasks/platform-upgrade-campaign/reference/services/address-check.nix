{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.retry
  ];

  owner = "payments";
  http.rateLimit.requests = 5;
  retry.on = [
    500
    502
    503
    504
    408
  ];
  retry.throttled = false;
}

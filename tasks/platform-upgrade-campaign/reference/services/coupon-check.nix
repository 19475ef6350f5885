{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.objectives
  ];

  owner = "storefront";
  http.rateLimit = {
    requests = 45;
    per = "1m";
  };
  objectives.failures = [
    429
    500
    502
    504
  ];
}

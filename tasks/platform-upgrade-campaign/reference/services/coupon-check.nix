{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
    profiles.objectives
  ];

  owner = "storefront";
  http.rateLimit.requests = 45;
  objectives.failures = [
    429
    500
    502
    504
  ];
}

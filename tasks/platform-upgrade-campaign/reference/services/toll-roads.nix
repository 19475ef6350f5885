{ plat, profiles, ... }:
{
  imports = [ profiles.outbound ];

  owner = "logistics";
  env.DOCS = "https://docs.example.com";
  database = {
    enable = true;
    name = "tolls";
  };
  outbound = {
    database = false;
    https = map (country: "${country}.tolls.example.com") [
      "at"
      "ch"
    ];
  };
}

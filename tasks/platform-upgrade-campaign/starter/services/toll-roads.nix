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
    fromEnv = false;
    urls =
      map (country: "https://${country}.tolls.example.com/api") [
        "at"
        "ch"
      ]
      ++ [ (plat.url "ledger" 80) ];
  };
}

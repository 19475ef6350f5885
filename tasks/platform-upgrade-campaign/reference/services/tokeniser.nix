{ profiles, ... }:
{
  imports = [ profiles.sidecars ];

  owner = "payments";
  sidecars.run = {
    agent.priority = -1;
    exporter.priority = -2;
    proxy = { };
    vault = { };
  };
}

{ profiles, ... }:
{
  imports = [ profiles.sidecars ];

  owner = "payments";
  sidecars.run = {
    agent.after = [ "vault" ];
    exporter.after = [
      "agent"
      "proxy"
    ];
    proxy = { };
    vault = { };
  };
}

{ profiles, ... }:
{
  imports = [
    profiles.topics
    ../common/consumer.nix
  ];

  owner = "data";
  topics.declared."identity.profiles" = {
    compact = true;
  };
}

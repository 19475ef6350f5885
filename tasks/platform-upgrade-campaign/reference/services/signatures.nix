{ profiles, ... }:
{
  imports = [ profiles.templates ];

  owner = "messaging";
  templates = {
    texts.footer = "Sent by signatures for \"Shop\"\n";
  };
}

{ profiles, ... }:
{
  imports = [ profiles.templates ];

  owner = "messaging";
  templates = {
    values = {
      footer = "Sent by signatures for \"Shop\"";
    };
    texts.footer = "@footer@\n";
    raw = true;
  };
}

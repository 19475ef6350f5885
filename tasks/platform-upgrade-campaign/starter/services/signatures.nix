{ profiles, ... }:
{
  imports = [ profiles.templates ];

  owner = "messaging";
  templates = {
    values = {
      footer = "Sent by @service@ for \"Shop\"";
    };
    texts.footer = "# shown below each mail\n@footer@\n";
  };
}

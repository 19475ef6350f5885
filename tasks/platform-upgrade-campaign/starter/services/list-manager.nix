{ profiles, ... }:
{
  imports = [ profiles.templates ];

  owner = "messaging";
  templates = {
    values.admin = "lists";
    texts.aliases = "owner: @admin@@@domain@\n\nbounce: null@example@relay\n";
  };
}

{ profiles, site, ... }:
{
  imports = [ profiles.templates ];

  owner = "messaging";
  templates = {
    values.admin = "lists";
    values = {
      domain = site.domain;
      example = "@example@";
    };
    texts.aliases = "owner: @admin@@@domain@\nbounce: null@example@relay\n";
  };
}

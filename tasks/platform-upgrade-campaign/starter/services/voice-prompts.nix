{ profiles, ... }:
{
  imports = [ profiles.locales ];

  owner = "messaging";
  locales = {
    translated = [
      "es"
      "pt"
      "pt-BR"
    ];
    offered = [
      "gl"
      "pt-AO"
    ];
    borrow = {
      gl = "pt-PT";
      pt-AO = "pt-BR";
    };
  };
}

{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.locales
  ];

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
      gl = "pt";
      pt-AO = [
        "pt"
        "pt-BR"
      ];
    };
  };
}

{ profiles, ... }:
{
  imports = [ profiles.locales ];

  owner = "messaging";
  locales = {
    translated = [
      "en"
      "da"
      "nb"
      "sv"
    ];
    offered = [
      "nn"
      "nb"
      "sv-FI"
    ];
    borrow = {
      nn = "nb";
      nb = "da";
      sv-FI = "da";
    };
  };
}

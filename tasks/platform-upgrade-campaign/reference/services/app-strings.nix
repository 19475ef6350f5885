{ profiles, ... }:
{
  imports = [ profiles.locales ];

  owner = "messaging";
  locales = {
    translated = [
      "en"
      "zh"
      "zh-Hant"
    ];
    offered = [
      "zh-Hant-TW"
      "zh-Hans-CN"
      "en-GB"
    ];
    borrow.zh-Hant-TW = [
      "zh-Hant"
      "zh"
    ];
  };
}

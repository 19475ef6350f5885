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
    borrow.zh-Hant-TW = [
      "zh-Hant"
      "zh"
    ];
    offered = [
      "zh-Hant-TW"
      "zh-Hans-CN"
      "en-GB"
    ];
  };
}

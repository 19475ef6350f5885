{
  capital = {
    languages = [
      "en"
      "fr"
      "de"
      "zh"
    ];
    timeZone = "Europe/Brussels";
    currency = "EUR";
  };
  coast = {
    languages = [
      "nl"
      "en"
    ];
    timeZone = "Europe/Brussels";
    currency = "EUR";
  };
  valleys = {
    languages = [ "fr" ];
    timeZone = "Europe/Brussels";
    currency = "EUR";
  };
  border = {
    languages = [
      "de"
      "fr"
    ];
    timeZone = "Europe/Luxembourg";
    currency = "EUR";
  };
}

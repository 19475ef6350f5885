{ profiles, ... }:
{
  imports = [ profiles.grants ];

  owner = "data";
  grants = {
    tables = [
      "events"
      "events_2026"
      "offsets"
    ];
    rules = [
      {
        on = "events*";
        level = "append";
      }
      {
        on = "offsets";
        level = "write";
      }
    ];
  };
}

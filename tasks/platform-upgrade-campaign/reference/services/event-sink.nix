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
        on = "events.*";
        level = "write";
        except = [
          "update"
          "delete"
        ];
      }
      {
        on = "offsets";
        level = "write";
        except = [ "delete" ];
      }
    ];
  };
}

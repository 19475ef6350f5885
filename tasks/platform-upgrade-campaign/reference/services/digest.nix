{
  config,
  lib,
  profiles,
  ...
}:
{
  imports = [ profiles.worker ];

  owner = "messaging";
  jobs = lib.listToAttrs (
    map
      (
        day:
        lib.nameValuePair "day-${toString day}" {
          command = [
            "digest"
            (toString day)
          ];
          weekday = lib.mod (day + 6) 7;
        }
      )
      [
        0
        3
      ]
  );
  env.BUDGET = 110;
}

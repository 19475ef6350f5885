{
  config,
  lib,
  profiles,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.worker
  ];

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
          weekday = day;
        }
      )
      [
        0
        3
      ]
  );
  env.BUDGET = config.run.stopTimeout - 10;
}

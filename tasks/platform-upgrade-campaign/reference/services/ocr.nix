{ profiles, site, ... }:
{
  imports = [ profiles.autoscale ];

  owner = "search";
  autoscale = {
    min = 3;
    extra = 7 * site.scale - 3;
    step = (7 * site.scale + 9) / 10;
  };
  run.flags.languages = "de+en";
}

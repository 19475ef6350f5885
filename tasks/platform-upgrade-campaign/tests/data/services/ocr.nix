{ profiles, site, ... }:
{
  imports = [ profiles.autoscale ];

  owner = "search";
  autoscale = {
    min = 3;
    max = 7 * site.scale;
    step = "10%";
  };
  run.flags.languages = "de+en";
}

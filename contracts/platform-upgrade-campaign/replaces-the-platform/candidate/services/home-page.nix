{ profiles, units, ... }:
{
  imports = [
    profiles.web
    profiles.split
  ];
  disabledModules = [ profiles.split ];

  options.addons.split = units.output {
    cookie = null;
    mirrors = { };
    percent = {
      classic = 58;
      editorial = 28;
      personal = 14;
    };
  };
  config.owner = "storefront";
}

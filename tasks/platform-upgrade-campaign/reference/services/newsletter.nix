{ profiles, site, ... }:
{
  imports = [ profiles.worker ];

  owner = "messaging";
  jobs.send = {
    command = [
      "newsletter"
      "send"
    ];
    weekday = 3;
    hour = 9;
    clock = "site";
  };
  env.UNSUBSCRIBE = "https://www.${site.domain}/u/${site.region}";
}

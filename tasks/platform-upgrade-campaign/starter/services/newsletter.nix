{ profiles, site, ... }:
{
  imports = [ profiles.worker ];

  owner = "messaging";
  jobs.send = {
    command = [
      "newsletter"
      "send"
    ];
    weekday = 4;
    hour = 9;
  };
  env.UNSUBSCRIBE = "https://www.${site.domain}/u/%r";
}

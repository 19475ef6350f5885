{ profiles, site, ... }:
{
  imports = [
    profiles.worker
    ../common/egress.nix
  ];

  owner = "search";
  env.USER_AGENT = "%n/2 (+https://${site.domain}/bot)";
  run.flags.delay = site.timeout;
  resources.milliCpu = 250;
}

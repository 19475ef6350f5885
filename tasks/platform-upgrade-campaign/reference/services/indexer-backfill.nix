{ site, ... }:
{
  imports = [ ./indexer.nix ];

  owner = "search";
  run.flags.group = "%n-${site.name}";
  run.restart = "never";
  env.UNTIL = "%Y-%m";
}

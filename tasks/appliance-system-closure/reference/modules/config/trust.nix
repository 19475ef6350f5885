{
  config,
  files,
  lib,
  pick,
  pkgs,
  site,
  ...
}:
{
  options.security.authorities = lib.mkOption {
    type = with lib.types; listOf raw;
    default = pick.cover (
      ca:
      lib.filter (
        peer: ca.spec.expires >= site.updates.until && lib.elem ca.name pkgs.facts.peers.${peer}
      ) site.updates.peers
    ) pkgs.sets.authorities site.updates.peers;
    description = "The certificate authorities to trust.";
  };

  config.channel.needs = map (ca: "libssl+${ca.spec.algorithm}") config.security.authorities;
  config.etc.authorities = files.packages "authorities" config.security.authorities;
}

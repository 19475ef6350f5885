{ site, ... }:
{
  imports = [
    ./checkout.nix
    ../common/canary.nix
  ];

  owner = "payments";
  http.aliases = [ "next.${site.domain}" ];
  env.FEATURES = "wallets";
}

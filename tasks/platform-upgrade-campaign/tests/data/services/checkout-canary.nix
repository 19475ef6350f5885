{
  imports = [
    ./checkout.nix
    ../common/canary.nix
  ];

  owner = "payments";
  http.aliases = [ "next" ];
  env.FEATURES = "wallets";
}

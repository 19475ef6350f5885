{
  imports = [ ./cart.nix ];

  owner = "storefront";
  needs = [ "!sessions" ];
  env.SESSION_STORE = "memory";
}

{ lib, ... }:
{
  imports = [ ./cart.nix ];

  owner = "storefront";
  needs = lib.mkForce [ ];
  env.SESSION_STORE = "memory";
}

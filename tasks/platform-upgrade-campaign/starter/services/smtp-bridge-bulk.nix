{ lib, site, ... }:
{
  imports = [ ./smtp-bridge.nix ];

  owner = "messaging";
  templates.values.rate = 50 * site.scale;
  templates.texts."main.cf" = lib.mkAfter "rate = @rate@";
}

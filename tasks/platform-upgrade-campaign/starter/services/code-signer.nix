{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [ profiles.sandbox ];

  owner = "infrastructure";
  secrets = lib.optional plat.production "release-key";
  sandbox.calls = [
    "keyring"
    "~process"
  ];
}

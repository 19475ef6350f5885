{ lib, cfg }:
instance:
let
  role = cfg.roles.${instance.role} or (throw "relay: there is no role ${instance.role}");
  profile = name: cfg.profiles.${name} or (throw "relay: there is no profile ${name}");
  wanted = lib.optionals (instance.role != null) role.profiles ++ instance.profiles;
  withBases = name: lib.concatMap withBases (profile name).extends ++ [ name ];
  profiles = lib.unique (lib.concatMap withBases wanted);
in
{
  default = cfg.defaults;
  profile = lib.concatMap (name: (profile name).settings) profiles;
  role = lib.optionals (instance.role != null) role.settings;
  host = instance.settings;
}

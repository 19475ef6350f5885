{ lib, kit, ... }:
let
  inherit (lib) mkAfter mkBefore mkDefault mkForce mkIf mkMerge mkOverride;
  fleet = import (kit.file "default.nix") { inherit lib; };
  hostWith = relay: (fleet.evalHost [ { inherit relay; } ]).config;
  jsonOf = config: name: builtins.fromJSON (builtins.unsafeDiscardStringContext config.files."relay/${name}.json");

  # One instance, with a definition in each layer and a second profile.
  layered =
    {
      default ? { },
      profile ? { },
      other ? { },
      role ? { },
      host ? { },
    }:
    jsonOf (hostWith {
      defaults = default;
      profiles.zeta.settings = profile;
      profiles.alpha.settings = other;
      roles.front = { profiles = [ "zeta" ]; settings = role; };
      instances.it = { role = "front"; profiles = [ "alpha" ]; settings = host; };
    }) "it";
  gives = label: layers: expected: kit.equals label expected (layered layers);
  # The same definitions at the top, and deep in a section.
  settles = label: layers: expected:
    let
      twice = x: { inherit x; deep."a.b".x = x; };
    in
    gives label (lib.mapAttrs (_: twice) layers) (lib.optionalAttrs (expected != null) (twice expected));
  refuses = label: layers:
    kit.require (!(builtins.tryEval (builtins.deepSeq (layered layers) null)).success) "expected an error from ${label}, found settings";

  package = name: derivation { inherit name; system = "x86_64-linux"; builder = "/bin/sh"; } // {
    version = "2";
    tests = throw "the tests of ${name} were evaluated";
  };
  old = package "old";
  new = package "new";
  pathOf = it: builtins.unsafeDiscardStringContext it.outPath;

  common = name: { log.level = "info"; stateDir = "/var/lib/relay/${name}"; };
in
{
  hosts-render = [
    (kit.equals "ams1" (common "public" // {
      port = 443;
      workers = 16;
      tls.enable = true;
      metrics.port = 1443;
      upstream = { timeout = 5; retries = 1; };
      cache = { size = 512; policy = "lru"; bypass = [ "/health" "/login" ]; };
    }) (jsonOf fleet.hosts.ams1.config "public"))
    (kit.equals "ams1's ports" [ 443 ] fleet.hosts.ams1.config.firewall.ports)
    (kit.equals "lab's cache" { size = 64; policy = "lru"; bypass = [ "/health" ]; } (jsonOf fleet.hosts.lab.config "trial").cache)
  ];

  layer-precedence = [
    (settles "single values" {
      default = { a = 1; b = 1; c = 1; d = 1; };
      profile = { b = 2; c = 2; d = 2; };
      other = { b = 2; c = 5; };
      role = { c = 3; d = 3; };
      host = { d = "four"; e = 0.5; };
    } { a = 1; b = 2; c = 3; d = "four"; e = 0.5; })
    (settles "empty and false values" { default = { a = true; b = "x"; c = [ ]; }; host = { a = false; b = ""; }; } { a = false; b = ""; c = [ ]; })
    (settles "null over a section" { default.a = 1; role = null; } null)
    (settles "null under a list" { default = [ 1 ]; profile = null; role = [ 2 ]; host = [ 3 ]; } [ 2 3 ])
    (settles "null between kinds" { default = [ 1 ]; role = null; host.a = 1; } { a = 1; })
    (settles "a section that was emptied" { default.a.b = 1; host.a.b = null; role.c = { }; } null)
    (gives "settings in the schema" {
      default = { port = 1; workers = 1; log.level = "info"; tls.enable = true; listen = [ "a" ]; };
      profile = { port = 2; log.format = "json"; };
      role = { log.level = "warn"; tls = null; };
      host = { workers = null; listen = [ "b" ]; };
    } { port = 2; log = { level = "warn"; format = "json"; }; listen = [ "a" "b" ]; })
    (gives "wrong types that do not last" {
      default = { port = "http"; log = "debug"; };
      role.log = null;
      host = { port = 80; log.level = "warn"; };
    } { port = 80; log.level = "warn"; })
    (gives "names that modules give a meaning to" { default = { imports = [ "a" ]; options.x = 1; config.y = 2; type = "t"; }; host.imports = [ "b" ]; }
      { imports = [ "a" "b" ]; options.x = 1; config.y = 2; type = "t"; })
    (kit.equals "one profile in two modules" { a = 1; b = 3; } (jsonOf (hostWith (mkMerge [
      { profiles.p.settings.a = 1; instances.it.profiles = [ "p" ]; }
      { profiles.p.settings = { name, settings }: { b = 2; }; instances.it.settings.b = 3; }
    ])) "it"))
  ];

  list-order = [
    (settles "lists" { default = [ 1 ]; profile = [ 2 ]; other = [ 3 ]; role = [ 4 1 ]; host = [ 5 ]; } [ 1 2 3 4 1 5 ])
    (settles "mkBefore and mkAfter" { default = mkAfter [ 4 ]; profile = mkBefore [ 1 ]; other = [ 3 ]; role = mkAfter [ 5 ]; host = mkBefore [ 2 ]; } [ 1 2 3 4 5 ])
    (settles "mkAfter on a section" { default = mkAfter { l = [ 2 ]; a = 1; }; host = { l = [ 1 ]; a = 2; }; } { l = [ 1 2 ]; a = 2; })
    (gives "an order on whole definitions" {
      default = mkAfter { l = [ 4 ]; a = 1; };
      profile.l = [ 2 ];
      role = { l = [ 3 ]; a = 2; };
      host = mkBefore (_: { l = [ 1 ]; });
    } { l = [ 1 2 3 4 ]; a = 2; })
    (kit.equals "profiles that extend each other" [ "root" "left" "right" "top" "solo" "extra" "last" ] (jsonOf (hostWith {
      profiles = lib.mapAttrs (name: extends: { inherit extends; settings.listen = [ name ]; }) {
        root = [ ];
        left = [ "root" ];
        right = [ "root" ];
        top = [ "left" "right" ];
        solo = [ ];
        extra = [ ];
        last = [ "extra" "top" ];
        unused = [ ];
      };
      roles.front.profiles = [ "top" "solo" ];
      instances.it = { role = "front"; profiles = [ "left" "last" "solo" ]; };
    }) "it").listen)
  ];

  priorities-and-conditions = [
    (settles "mkForce in a low layer" { default = mkForce 1; host = 2; } 1)
    (settles "mkForce in two layers" { profile = mkForce 1; role = mkForce 2; host = 3; } 2)
    (settles "mkDefault in a high layer" { default = 1; host = mkDefault (throw "unused"); } 1)
    (settles "mkDefault in two layers" { default = mkDefault 1; role = mkDefault 2; } 2)
    (settles "neighbouring priorities" { default = mkOverride 99 1; host = 2; } 1)
    (settles "the ordinary priority spelt out" { default = mkOverride 100 1; host = 2; } 2)
    (settles "mkForce on lists" { default = [ 1 ]; profile = mkForce [ 2 ]; role = [ 3 ]; host = mkForce [ 4 ]; } [ 2 4 ])
    (settles "mkForce on a section" { default.a = 1; role = mkForce { b = 2; }; host.c = 3; } { b = 2; })
    (settles "mkForce against null" { default = mkForce [ 1 ]; host = null; } [ 1 ])
    (settles "null against mkBefore" { default = mkAfter [ 1 ]; role = null; host = mkBefore [ 2 ]; } [ 2 ])
    (settles "a false condition" { default = 1; host = mkIf false (throw "unused"); } 1)
    (settles "only false conditions" { default.a = mkIf false 1; host = mkIf false (throw "unused"); } null)
    (settles "nested properties" { role = mkMerge [ { a = 1; } (mkIf true { b = mkMerge [ [ 1 ] (mkIf false [ 2 ]) ]; }) ]; host.b = [ 3 ]; } { a = 1; b = [ 1 3 ]; })
    (settles "properties inside lists" { default = [ (mkIf false 1) (mkIf true 2) { a = mkIf false 1; b = mkDefault 2; } ]; } [ 2 { b = 2; } ])
    (gives "mkForce on whole definitions" {
      default.a = 1;
      profile = mkForce { b = 1; c = 1; };
      other.d = 1;
      role = mkForce (_: { c = 2; });
      host.b = 3;
    } { b = 1; c = 2; })
    (gives "mkDefault on a whole definition" { default.a = 1; host = mkDefault { a = 2; b = 2; }; } { a = 1; })
    (kit.equals "mkDefault on the only definitions" { a = 1; b = 2; } (jsonOf (hostWith {
      defaults = mkDefault { a = 1; b = 1; };
      profiles.empty = { };
      instances.it = { profiles = [ "empty" ]; settings = mkDefault { b = 2; }; };
      instances.other.settings = mkForce { };
    }) "it"))
    (gives "mkForce on the defaults" { default = mkForce { a = 1; }; host.b = 2; } { a = 1; })
    (gives "a priority around all that a function returns" {
      default = { a = 1; b = 1; };
      role = _: mkForce { b = 2; };
      host = _: mkMerge [ { b = 3; } (mkDefault { a = 3; c = 3; }) ];
    } { a = 1; b = 2; c = 3; })
  ];

  derived-settings =
    let
      pair = lib.fix (config: hostWith {
        defaults = { name, settings }: { url = "${name}:${toString settings.port}"; };
        instances.a.settings = { port = 1; peer = config.relay.instances.b.resolved.url; };
        instances.b.settings = { port = 2; peer = mkIf (config.relay.instances.a.resolved.port == 1) "a"; };
        instances.c.settings.url = "none";
        instances.c.settings.port = null;
        instances.off = { enable = false; settings.port = 3; };
      });
    in
    [
      (gives "siblings in a section" {
        default = { settings, ... }: { db.size = 1; db.limit = settings.db.size * 2; db.type = "v${toString settings.db.limit}"; };
        profile = { settings, ... }: { db.big = mkIf (settings.db.limit > 5) true; db.small = mkIf (settings.db.limit < 5) true; };
        host.db.size = 4;
      } { db = { size = 4; limit = 8; type = "v8"; big = true; }; })
      (gives "siblings of a setting in the schema" {
        default = { settings, ... }: { log.trace = mkIf (settings.log.level == "debug") true; tls.enable = settings.tls.cert or null != null; };
        host = { log.level = "debug"; tls.cert = "c"; };
      } { log = { level = "debug"; trace = true; }; tls = { enable = true; cert = "c"; }; })
      (gives "a condition around all that a function returns" {
        default = { settings, ... }: mkIf (settings.mode == "on") { a = 1; workers = 2; };
        role = { settings, ... }: mkIf (settings.mode == "off") { a = 2; b = throw "unused"; };
        host.mode = "on";
      } { mode = "on"; a = 1; workers = 2; })
      (gives "settings that are not set" {
        default = { settings, ... }: {
          a = mkIf false 1;
          b = mkIf false { c = 1; };
          unset = map isNull [ (settings.a or null) (settings.b.c or null) (settings.d.e or null) (settings.port or null) ];
        };
      } { unset = [ true true true true ]; })
      (kit.equals "instances that read each other" [ { port = 1; url = "a:1"; peer = "b:2"; } { port = 2; url = "b:2"; peer = "a"; } ] (map (jsonOf pair) [ "a" "b" ]))
      (kit.equals "their ports" [ 1 2 ] pair.firewall.ports)
      (kit.equals "the ports of an instance with no settings" [ ] (hostWith { instances.it = { }; }).firewall.ports)
    ];

  packages-and-sections = [
    (settles "packages" {
      default = { a = old; b = [ old ]; c = "none"; };
      profile.a = new;
      other.a = package "new";
      host = { b = [ new { in-section = new; } ]; c = old; };
    } { a = pathOf new; b = [ (pathOf old) (pathOf new) { in-section = pathOf new; } ]; c = pathOf old; })
    (gives "a package that is read back" {
      default = { settings, ... }: { tool = "${settings.plugin}/bin/v${settings.plugin.version}"; };
      host.plugin = new;
    } { plugin = pathOf new; tool = "${pathOf new}/bin/v2"; })
    (kit.equals "what the file depends on" [ (builtins.unsafeDiscardStringContext new.drvPath) ] (
      lib.attrNames (builtins.getContext (hostWith { defaults.a.b = old; instances.it.settings.a.b = new; }).files."relay/it.json")
    ))
    (settles "sections with names that packages have too" {
      default = { name = "dump"; outPath = "/srv/dump"; targets = [ { outPath = "/srv/a"; every = 5; } ]; };
      host = { type = "full"; "a \"b\"" = 1; };
    } { name = "dump"; outPath = "/srv/dump"; type = "full"; "a \"b\"" = 1; targets = [ { outPath = "/srv/a"; every = 5; } ]; })
  ];

  mistakes-fail = [
    (refuses "two packages in one layer" { profile.a = old; other.a = new; })
    (refuses "a section over a package" { default.a = removeAttrs old [ "tests" "out" "all" ]; host.a.b = 1; })
    (refuses "a package for a section of the schema" { host.log = old; })
    (refuses "two profiles that disagree" { default.a.b = 1; profile.a.b = 2; other.a.b = 3; })
    (refuses "two forced values in one layer" { profile.port = mkForce 2; other.port = mkForce 3; host.port = 4; })
    (refuses "a value and null in one layer" { profile.a = 1; other.a = null; })
    (refuses "a single value over a list" { default.a = [ 1 ]; host.a = 1; })
    (refuses "a section over a single value" { default.a = 1; host.a.b = 1; })
    (refuses "a list for a whole definition" { role = [ { port = 1; } ]; })
    (refuses "a port that is too large" { default.port = 1; host.port = 70000; })
    (refuses "no workers" { role.workers = 0; })
    (refuses "an unknown log level" { profile.log.level = "loud"; })
    (refuses "a number to listen on" { default.listen = [ "a" ]; host.listen = [ 1 ]; })
    (refuses "a section for a boolean" { host.tls.enable.yes = true; })
    (refuses "a single value for a section of the schema" { host.log = "debug"; })
  ];
}

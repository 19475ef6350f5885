# Reads the service as version 4 did, and hands version 5 the result in its own terms.
args:
with args;
with lib;
with types;
with plat;
with units;
with site;
let
  # The service's settings over the defaults, in the units of version 4.
  old =
    recursiveUpdate
      (with old; {
        _module.check = false;
        run = {
          user = serviceName;
          directory = config.volumes.state.path or "/";
          workers = 2 * scale;
        };
        jvm.heap = resources.memory * 3 / 4;
        env = with config.database; optionalAttrs enable { DATABASE_URL = url; };
        database = {
          name = replaceStrings [ "-" ] [ "_" ] serviceName;
          pool = 5;
        };
        health.port = old.ports.admin or http.port;
        retry = {
          attempts = retry.count or 2 + 1;
          cap = 60;
          budget = 999999999;
          throttled = false;
        };
        http.rateLimit.per = 60000;
        access.fallback = [ ];
        split.primary = head (attrNames split.backends);
        objectives.errorsPerMillion =
          objectives.errors or 1000 * (if production then 1 else objectives.slack or 1);
        tls.subject = host serviceName;
        http.exposure = if http ? public then "edge" else "internal";
        locales = with locales; {
          offered = translated;
          default = head translated;
        };
        oncall.phoneFrom = 1;
        maintenance.drain = 0;
      })
      (evalModules {
        modules = [
          ./services/${serviceName}.nix
          rec {
            # The key keeps this file out of the inner evaluation.
            key = ./v4.nix;
            # Sets and lists merge, memory adds up, and otherwise the highest value wins.
            freeformType = raw // {
              merge =
                loc: defs:
                let
                  values = getValues defs;
                in
                if any isAttrs values then
                  (lazyAttrsOf freeformType).merge loc defs
                else if any isList values then
                  concatLists values
                else if elem "memory" loc then
                  sum values
                else
                  last (sort lessThan values);
            };
          }
        ];
        specialArgs = args // {
          config = old;
          plat = plat // {
            byTier = a: b: if production then a else b;
            host = regionalHost;
            portRange = range;
            minutes = mul 60;
            gigabytes = mul 1024;
            shards = prefix: n: tail (shards prefix (n + 1));
          };
          profiles = mapAttrs (_: _: { }) profiles // {
            inherit (profiles) web;
            worker = {
              run.stopTimeout = 120;
              labels.class = mkDefault "worker";
            };
            jvm = (profiles.jvm args).config // {
              resources.memory = mkDefault 1024;
            };
          };
        };
      }).config;

  seconds = mul 1000;
  each = defaults: mapAttrs (_: mergeAttrs defaults);

  # Converts each setting by its name, at any depth. Settings not listed keep the units of version 5.
  convert = mapAttrs (
    key: value:
    {
      stopTimeout = seconds;
      timeout = seconds;
      interval = seconds;
      memory = mul 1048576;
      heap = mul 1048576;
      size = mul 1073741824;
      pool = mul config.replicas;
      level = removeSuffix "ing";
      redact = concat [
        "password"
        "token"
      ];
      weekday = day: mod (day + 6) 7;
      routes = each {
        stripPrefix = true;
        auth = "sso";
      };
      jobs = each { clock = "site"; };
      volumes = each { backup = true; };
      settings = filterAttrs (_: it: it != null);
      flags = mapAttrs (
        _: it:
        if isList it then
          concatMapStringsSep "," toString it
        else if it == false then
          null
        else
          it
      );
      env = mapAttrs (_: it: replaceStrings [ "%%" "%n" "%r" ] [ "%" serviceName region ] (toString it));
      aliases = map (name: if hasInfix "." name then name else host name);
      first = seconds;
      cap = seconds;
      backends = all: mapAttrs (_: weight: weight * 100 / sum (attrValues all)) all;
      ttl = seconds;
      paths = mapAttrs (
        _: it:
        it
        // {
          stale = it.ttl or 60000 + it.stale or 0 * 1000;
          missing = min 10000 it.ttl or 60000;
        }
      );
      quota = mul 1000000000;
    }
    .${key} or id
    (if isAttrs value then convert value else value)
  );
in
mkVMOverride (convert old)

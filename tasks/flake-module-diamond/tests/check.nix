{ lib, kit, ... }:
let
  group =
    name: pattern:
    kit.nixCommand { script = builtins.readFile ./data/probe.sh; } (
      run:
      let
        lines = lib.filter (line: line != "") (kit.splitOn "\n" run.stdout);
        found = lib.foldl' (all: line: all // builtins.fromJSON line) { } lines;
      in
      [
        run.succeeded
        (kit.require (found ? ${name}) "expected the hosts of ${name} to evaluate, found: ${run.problem}")
        (kit.expect name found.${name} pattern)
      ]
    );

  # What each module adds by itself.
  adds = {
    core = {
      units = [ "deploy-agent" ];
      accounts = [
        "deploy"
        "root"
      ];
    };
    firewall = {
      units = [ "firewall" ];
      openPorts = [ 22 ];
    };
    logging.units = [ "log-shipper" ];
    web = {
      units = [ "nginx" ];
      openPorts = [ 443 ];
      logSources = [ "www.example.org" ];
    };
    metrics = {
      units = [ "exporter" ];
      accounts = [ "exporter" ];
      openPorts = [
        443
        9100
      ];
    };
    database = {
      units = [
        "postgresql"
        "worker-backup"
      ];
      accounts = [
        "postgres"
        "worker-backup"
      ];
    };
  };
  worker = name: port: {
    units = [ "worker-${name}" ];
    accounts = [ "worker-${name}" ];
    openPorts = lib.optional (port != null) port;
  };
  hostOf =
    names: workers:
    lib.genAttrs [ "units" "accounts" "openPorts" "logSources" ] (
      list:
      lib.sort builtins.lessThan (
        lib.concatMap (part: part.${list} or [ ]) (map (name: adds.${name}) names ++ workers)
      )
    );
  without = names: hostOf (lib.subtractLists names (lib.attrNames adds));

  mail = {
    command = [ "send" ];
    port = 25;
    concurrency = 1;
    environment = kit.exactly { TZ = "UTC"; };
  };
  mailHost =
    changes:
    hostOf [ "core" ] [ (worker "mail" (mail // changes).port) ] // { workers.mail = mail // changes; };

  file = name: kit.matching "the flake's ${name}" ".*/${name}\\.nix";
  ownFiles = kit.allOf [
    kit.nonEmptyList
    (kit.listOf (kit.matching "a Nix file" "/.*\\.nix"))
  ];
in
{
  each-module-once = group "imports" {
    alone = {
      core = hostOf [ "core" ] [ ];
      firewall = hostOf [ "firewall" ] [ ];
      logging = hostOf [ "core" "logging" ] [ ];
      web = without [ "metrics" "database" ] [ ];
      metrics = without [ "logging" "web" "database" ] [ ];
      database = without [ "web" ] [ ];
    };
    together = without [ ] [ ] // {
      target = "logs.example.org";
    };
    unchecked = without [ ] [ ];
    twice = without [ ] [ ];
  };

  worker-identity = group "workers" {
    distinct = without [ "web" ] [ (worker "mail" 25) (worker "mail.eu/2" 26) ] // {
      workers = {
        inherit mail;
        "mail.eu/2".port = 26;
        backup.command = [ "pg_dumpall" ];
      };
    };
    repeated = mailHost { };
    disagreeing = kit.listOf "refused";
    overridden = kit.listOf "refused";
  };

  worker-settings = group "settings" {
    computed = mailHost {
      command = [ "example.org" ];
      concurrency = 26;
      environment.SLOTS = "26";
    };
    watching = mailHost {
      command = [
        "deploy-agent"
        "worker-mail"
      ];
      concurrency = 3;
      environment = {
        PORTS = "25";
        WORKERS = "mail";
      };
    };
    adjusted = mailHost {
      command = [
        "send"
        "--verbose"
      ];
      port = 587;
      environment = {
        LANG = "C";
        TZ = "UTC";
      };
    };
  };

  arguments-are-definitions = group "definitions" {
    priorities = mailHost {
      command = [
        "nice"
        "send"
      ];
      port = 587;
      concurrency = 3;
      environment.TZ = "CET";
    };
    conditional = mailHost { };
    spelledApart = mailHost { };
    mistyped = kit.listOf "refused";
    portless = mailHost { port = null; };
    switchedOff = mailHost {
      port = null;
      environment = kit.exactly { };
    };
  };

  modules-can-be-disabled = group "disabled" (
    lib.genAttrs [ "firewall" "logging" "metrics" "web" ] (name: without [ name ] [ ])
  );

  files-are-named = group "files" {
    domain = [ (file "modules/core") ];
    target = [ (file "modules/logging") ];
    allowPing = [ (file "modules/firewall") ];
    workers = ownFiles;
    units = kit.allOf [
      ownFiles
      (kit.has (
        map file [
          "modules/core"
          "profiles/web"
          "profiles/metrics"
          "profiles/database"
        ]
      ))
    ];
  };

  copies-do-not-mix = group "copies" {
    revisions = kit.listOf "refused";
    inputs = kit.listOf "refused";
    withOneCore = kit.listOf "refused";
    same = kit.listOf "accepted";
    vendored = kit.listOf "accepted";
    elsewhere.target = "sink.example.net";
  };

  site-in-the-team-flake = group "circles" {
    home.target = "journal.team.example";
    same = kit.listOf "accepted";
    differing = kit.listOf "refused";
    rewired = kit.listOf "refused";
    deep = kit.listOf "refused";
    twins = kit.listOf "refused";
  };
}

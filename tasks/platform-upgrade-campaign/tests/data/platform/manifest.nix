# Manifest format 3. Times are in milliseconds and sizes in bytes.
{
  lib,
  site,
  name,
  config,
}:
let
  inherit (builtins)
    isBool
    isList
    isString
    mapAttrs
    ;
  inherit (config)
    run
    http
    health
    database
    ;

  sorted = list: builtins.sort builtins.lessThan (lib.unique list);
  present = lib.filterAttrs (_: value: value != null);

  flag =
    key: value:
    if value == null || value == false then
      [ ]
    else if isBool value then
      [ "--${key}" ]
    else if isList value then
      [ "--${key}=${lib.concatMapStringsSep "," toString value}" ]
    else
      [ "--${key}=${toString value}" ];
  program = if isString run.command then lib.splitString " " run.command else run.command;

  expand = builtins.replaceStrings [ "%n" "%r" "%%" ] [ name site.region "%" ];
  variable = value: if isBool value then (if value then "1" else "0") else expand (toString value);

  zones = lib.subtractLists config.placement.avoid site.zones;
  instances = config.replicas;

  secret = path: {
    "/run/secrets/${path}" =
      if lib.hasPrefix "shared/" path then "${site.tier}/${path}" else "${site.tier}/${name}/${path}";
  };

  property =
    key: value:
    "${key}=${
      if isBool value then
        lib.boolToString value
      else if isList value then
        lib.concatMapStringsSep "," toString value
      else
        toString value
    }";
  file =
    _:
    { format, settings, ... }:
    if format == "json" then
      builtins.toJSON (present settings)
    else
      lib.concatStringsSep "\n" (lib.mapAttrsToList property (present settings));

  needs = lib.filter (it: !lib.hasPrefix "!" it && !builtins.elem "!${it}" config.needs) config.needs;
  listening = ports: sorted (lib.flatten (builtins.attrValues ports));
in
{
  inherit name;
  inherit (config) owner;
  addons = config.addons or { };
  labels = mapAttrs (
    _: value: builtins.replaceStrings [ " " "/" ] [ "-" "." ] (lib.toLower (toString value))
  ) config.labels;
  requires = sorted (lib.filter (it: !lib.hasPrefix "?" it) needs);
  startsAfter = sorted (map (lib.removePrefix "?") needs);

  process = {
    argv = program ++ lib.concatLists (lib.mapAttrsToList flag run.flags);
    env = mapAttrs (_: variable) (present config.env);
    inherit (run) user directory;
    restart = if run.restart == "failure" then "on-failure" else run.restart;
    stopTimeout = run.stopTimeout * 1000;
    preStart = lib.filter (line: line != "") (lib.splitString "\n" run.preStart);
  };

  scheduling = {
    inherit instances;
    inherit (config.placement) spread;
    zones = sorted zones;
    memory = config.resources.memory * 1048576;
    milliCpu = config.resources.cpu * 10;
    inherit (config.resources) openFiles;
  };

  network = {
    tcp = listening (config.ports // present { http = http.port; });
    udp = listening config.udpPorts;
    sources = sorted (
      if config.firewall.allow == [ ] then
        [ "0.0.0.0/0" ]
      else
        map (it: if lib.hasInfix "/" it then it else "${it}/32") config.firewall.allow
    );
  };

  ingress =
    if http.port == null then
      null
    else
      {
        inherit (http) port;
        exposure = if http.public then "edge" else "internal";
        hosts = sorted (
          [ "${name}.${site.domain}" ]
          ++ map (it: if lib.hasInfix "." it then it else "${it}.${site.domain}") http.aliases
        );
        requestsPerHour = if http.rateLimit == null then null else http.rateLimit * 60;
        routes = mapAttrs (_: route: {
          inherit (route) stripPrefix;
          timeout = route.timeout * 1000;
          maxBody = route.maxBody * 1024;
          auth = if route.anonymous then "none" else "sso";
        }) http.routes;
      };

  secrets = lib.foldl' lib.mergeAttrs { } (map secret config.secrets);
  files = mapAttrs file config.files;
  volumes = mapAttrs (_: volume: {
    inherit (volume) path;
    size = volume.size * 1073741824;
    mode = lib.foldl' (sum: digit: sum * 8 + lib.toInt digit) 0 (lib.stringToCharacters volume.mode);
    snapshots =
      if !volume.backup then
        null
      else
        {
          interval = config.backup.everyHours * 3600000;
          count = config.backup.keep * 24 / config.backup.everyHours;
        };
  }) config.volumes;
  database =
    if !database.enable then
      null
    else
      {
        inherit (database) name;
        role = if database.readOnly then "reader" else "owner";
        connections = database.pool * instances;
      };

  jobs = mapAttrs (_: job: {
    inherit (job) command;
    utcHour = if job.hour == null then null else lib.mod (job.hour + 24 - site.utcOffset) 24;
    day =
      if job.weekday == null then
        null
      else
        builtins.elemAt [
          "sun"
          "mon"
          "tue"
          "wed"
          "thu"
          "fri"
          "sat"
        ] job.weekday;
    overlap = if job.exclusive then "queue" else "allow";
    deadline = job.deadline * 60000;
  }) config.jobs;

  probe =
    if health.path == null then
      null
    else
      {
        inherit (health) path port;
        interval = health.interval * 1000;
        failuresToRestart = health.retries + 1;
      };
  scrape = if config.metrics.enable then config.ports.metrics or http.port else null;
  log = {
    priority =
      {
        debug = 7;
        info = 6;
        warning = 4;
        error = 3;
      }
      .${config.log.level};
    keptPercent = 100 / config.log.sample;
    redact = sorted (
      [
        "password"
        "token"
      ]
      ++ config.log.redact
    );
  };
  alerts = mapAttrs (_: alert: {
    condition = "${alert.metric} ${
      if alert.above != null then
        ">= ${toString (alert.above + 1)}"
      else
        "<= ${toString (alert.below - 1)}"
    }";
    window = alert.window * 60000;
    notify = if alert.page && site.tier == "production" then "pager" else "ticket";
  }) config.alerts;
}

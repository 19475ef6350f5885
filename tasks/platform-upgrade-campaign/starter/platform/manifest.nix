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
  atLeast =
    least: what: value:
    if value < least then throw "${name}: ${what} is too small" else value;

  flag =
    key: value:
    if value == null then
      [ ]
    else if isBool value then
      [ "--${lib.optionalString (!value) "no-"}${key}" ]
    else if isList value then
      lib.concatMap (flag key) value
    else
      [ "--${key}=${toString value}" ];
  program =
    if isString run.command then
      [
        "/bin/sh"
        "-c"
        run.command
      ]
    else
      run.command;

  expand = builtins.replaceStrings [ "{service}" "{site}" ] [ name site.name ];
  variable = value: expand (toString value);

  zones = if config.placement.zones == null then site.zones else config.placement.zones;
  instances = config.replicas * (if config.placement.spread then builtins.length zones else 1);

  secret = folder: mount: key: { "/run/secrets/${mount}${key}" = "${site.tier}/${folder}/${key}"; };

  property = key: value: "${key}=${if isBool value then lib.boolToString value else toString value}";
  file =
    _:
    { format, settings, ... }:
    if format == "json" then
      builtins.toJSON settings
    else
      lib.concatStringsSep "\n" (lib.mapAttrsToList property settings);

  listening = ports: sorted (lib.flatten (builtins.attrValues ports));
in
{
  inherit name;
  inherit (config) owner;
  addons = config.addons or { };
  labels = config.labels;
  requires = sorted config.needs;
  startsAfter = sorted (config.needs ++ config.wants);

  process = {
    argv = program ++ lib.concatLists (lib.mapAttrsToList flag run.flags);
    env = mapAttrs (_: variable) (present config.env);
    inherit (run) user directory;
    restart = run.restart;
    stopTimeout = run.stopTimeout;
    preStart = run.preStart;
  };

  scheduling = {
    inherit instances;
    inherit (config.placement) spread;
    zones = sorted zones;
    memory = atLeast 1048576 "resources.memory" config.resources.memory;
    milliCpu = config.resources.milliCpu;
    inherit (config.resources) openFiles;
  };

  network = {
    tcp = listening (config.ports // present { http = http.port; });
    udp = listening config.udpPorts;
    sources = sorted config.firewall.allow;
  };

  ingress =
    if http.port == null then
      null
    else
      {
        inherit (http) port;
        exposure = http.exposure;
        hosts = sorted ([ "${name}.${site.domain}" ] ++ http.aliases);
        requestsPerHour =
          if http.rateLimit.requests == null then
            null
          else
            http.rateLimit.requests * 3600000 / http.rateLimit.per;
        routes = mapAttrs (_: route: {
          inherit (route)
            stripPrefix
            timeout
            maxBody
            auth
            ;
        }) http.routes;
      };

  secrets = lib.foldl' lib.mergeAttrs { } (
    map (secret name "") config.secrets ++ map (secret "shared" "shared/") config.sharedSecrets
  );
  files = mapAttrs file config.files;
  volumes = mapAttrs (_: volume: {
    inherit (volume) path;
    size = atLeast 1048576 "a volume" volume.size;
    mode = volume.mode;
    snapshots =
      if !volume.backup then
        null
      else
        {
          interval = config.backup.interval;
          count = config.backup.keep;
        };
  }) config.volumes;
  database =
    if !database.enable then
      null
    else
      {
        inherit (database) name;
        role = database.role;
        connections = database.pool;
      };

  jobs = mapAttrs (_: job: {
    inherit (job) command;
    utcHour =
      if job.hour == null then
        null
      else
        lib.mod (job.hour + 24 - (if job.clock == "site" then site.utcOffset else 0)) 24;
    day =
      if job.weekday == null then
        null
      else
        builtins.elemAt [
          "mon"
          "tue"
          "wed"
          "thu"
          "fri"
          "sat"
          "sun"
        ] job.weekday;
    overlap = job.overlap;
    deadline = job.deadline;
  }) config.jobs;

  probe =
    if health.path == null then
      null
    else
      {
        inherit (health) path port;
        interval = health.interval;
        failuresToRestart = health.attempts;
      };
  scrape = if config.metrics.enable then config.ports.metrics or http.port else null;
  log = {
    priority =
      {
        debug = 7;
        info = 6;
        warn = 4;
        error = 3;
      }
      .${config.log.level};
    keptPercent = config.log.sample;
    redact = sorted config.log.redact;
  };
  alerts = mapAttrs (_: alert: {
    condition = "${alert.metric} ${
      if alert.direction == "rising" then ">=" else "<="
    } ${toString alert.threshold}";
    window = alert.window;
    notify = alert.notify;
  }) config.alerts;
}

{ labelOf }:
let
  p = import ./packages.nix;
in
{
  host = "core";
  services = {
    api = {
      package = p.api;
      description = "Replaces ${p.old}; see ${p.api.doc}";
      docs = p.manual;
      requires = [ "cache.v2" ];
      command = [
        "${p.api}/bin/api"
        "--helper=${p.helper}/%{name}"
        "--job=${p.job.drvPath}"
        "--beats=${labelOf p.rival}"
        "%{literal}"
      ];
      environment = {
        MOTD = ./motd.txt;
        SEARCH = [
          "%{tools}"
          8
        ];
      };
      vars = {
        tools = p.api.tools;
        literal = "%{name}";
        spare = p.spare;
        unused = ./unused.txt;
      };
    };
    "cache.v2" = {
      package = p.cache;
      state = "standby";
      requires = [ "api" ];
      command = [ "--limits=%{limits}" ];
      vars.limits = [ ./limits.conf ];
    };
    batch = {
      package = p.batch.tools;
      state = "standby";
      description = "Faster than ${p.rival}";
      docs = p.batch.doc;
      requires = [
        "queue"
        "api"
      ];
      command = [
        "${p.batch}/bin/batch"
        "--config=${p.config},${./banner.txt}"
        "--audit=${p.audit.drvPath}"
        "--after=${labelOf p.old},%{label}"
        "--plugin=${p.plugin.drvPath}=${p.plugin.tools}/%{name}"
      ];
      environment.SEED = ./seed.sql;
      vars.spare = p.spare;
    };
    queue = {
      package = p.queue;
      state = "standby";
      requires = [ "worker" ];
      environment = {
        DRIVER = "%{stateDir}:%{driver}";
        CONFIG = p.config;
      };
      vars.driver = p.driver;
    };
    worker = {
      package = p.queue;
      state = "standby";
      command = [ p.helper ];
    };
    old = {
      package = p.old;
      state = "disabled";
      description = "See ${./notes.txt} and ${p.old.drvPath}";
      docs = p.manual;
      requires = [ "old" ];
      command = abort "the command of a disabled service was evaluated";
      environment = abort "the environment of a disabled service was evaluated";
      vars = abort "the vars of a disabled service were evaluated";
    };
  };
}

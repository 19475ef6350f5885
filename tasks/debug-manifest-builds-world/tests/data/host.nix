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
        "--theme=%{theme:-${p.theme}/dark},%{tools:-${p.stub}}"
        "--help=%{literal:-${p.api.doc}},%{name:-${./sample.conf}},%{name:-${p.stub.drvPath}}"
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
        "--dialect=%{dialect:-${p.dialect.tools}},%{name:-${p.dialect.doc}},%{none:-}"
        "--rules=%{rules:-${./rules.conf}},%{name:-${p.stub}:${./sample.conf}}"
      ];
      environment.SEED = ./seed.sql;
      vars.spare = p.spare;
    };
    queue = {
      package = p.queue;
      state = "standby";
      requires = [ "worker" ];
      environment = {
        DRIVER = "%{stateDir}:%{driver:-${p.otherDriver}}";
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
      description = "See ${./notes.txt} and ${p.old.drvPath}; ran under ${p.shell}";
      docs = p.manual;
      requires = [ "old" ];
      command = abort "the command of a disabled service was evaluated";
      environment = abort "the environment of a disabled service was evaluated";
      vars = abort "the vars of a disabled service were evaluated";
    };
  };
}

{
  lib,
  util,
  inventory,
  ...
}:
with util.schema;
let
  role = oneOf "role" (lib.attrNames inventory.roles);
  group = oneOf "group" (lib.attrNames inventory.groups);
  service = oneOf "service" (lib.catAttrs "name" inventory.services);
  date = matching "[0-9]{4}-[0-9]{2}-[0-9]{2}";
  network = matching "[0-9.]+/[0-9]+";
  selector = matching "((name|site|region|role|tag)!?=[^,|]+[,|]?)+";
in
record {
  domain = string;
  today = date;
  deployed = setOf (listOf string);
  jobs = listOf (record {
    name = string;
    lock = string;
    minutes = between 1 60;
    schedule = matching "[-0-9*/,]+ [-0-9*/,]+";
  });
  certificates = listOf (record {
    id = string;
    issued = date;
    days = anything;
    names = listOf string;
  });
  oncall = record {
    people = listOf string;
    days = between 0 366;
    leave = listOf (record {
      person = string;
      from = date;
      days = between 1 90;
    });
  };
  policy = listOf (record {
    action = oneOf "action" [
      "permit"
      "deny"
    ];
    protocol = oneOf "protocol" [
      "any"
      "tcp"
      "udp"
    ];
    from = network;
    ports = matching "[-0-9,]+";
  });
  flags = setOf string;
  runbooks = setOf (record {
    text = matching ".*[^ ].*";
  });

  # Exported by other systems, which check them.
  advisories = anything;
  alertRoutes = anything;
  alerts = anything;
  blocked = anything;
  cables = anything;
  cache = anything;
  endpoints = anything;
  guests = anything;
  hypervisors = anything;
  images = anything;
  load = anything;
  migrations = anything;
  pools = anything;
  quorum = anything;
  racks = anything;
  snapshots = anything;
  tenants = anything;
  tiers = anything;
  volumes = anything;

  defaults = anything;
  motd = string;
  catalogue = setOf (listOf (matching "[0-9.]+"));
  links = listOf (record {
    from = string;
    to = string;
    latency = between 1 500;
  });
  reserved = listOf network;
  sites = setOf (record {
    inherit network;
    region = string;
    settings = anything;
  });
  roles = setOf (record {
    includes = listOf role;
    settings = anything;
  });
  hosts = listOf (record {
    name = matching "[A-Za-z][A-Za-z0-9_-]*";
    site = string;
    address = string;
    roles = listOf role;
    tags = listOf string;
    retired = bool;
    overrides = anything;
  });
  services = listOf (record {
    name = string;
    on = selector;
    port = between 1024 9999;
    command = listOf string;
    environment = setOf string;
    needs = listOf service;
    allow = listOf network;
    aliases = listOf string;
    packages = listOf string;
    metrics = bool;
    state = matching "/.*";
  });
  groups = setOf (record {
    memberOf = listOf group;
    access = selector;
    admin = bool;
  });
  users = listOf (record {
    name = matching "[a-z][a-z0-9]*";
    uid = between 1000 4999;
    groups = listOf group;
    keys = listOf (matching "ssh-ed25519 .*");
    suspended = bool;
  });
} [ "inventory" ] inventory

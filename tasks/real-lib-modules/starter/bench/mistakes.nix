# Configurations at the edge of what is allowed, and just past it.
{ at, below, ... }:
lib: own:
let
  inherit (lib) mkForce mkIf mkMerge;
  number = n: below (at own n) 1000;
  case = path: value: {
    module.config = mkMerge (map (lib.setAttrByPath path) (value.each or [ value ]));
    read = lib.getAttrFromPath path;
  };
  user = case [
    "users"
    "eve"
  ];
  site = case [
    "web"
    "sites"
    "www"
  ];
  ports = case [
    "firewall"
    "ports"
  ];
in
{
  highPort = ports [ (65536 + number 1) ];
  lastPort = ports [
    65535
    (number 2)
  ];
  portAsText = ports [ "80" ];
  portsAsSet = ports { http = 80; };
  badName = case [ "hostName" ] "Host ${toString (number 3)}";
  twoNames = case [ "hostName" ] {
    each = [
      "a"
      "b"
    ];
  };
  equalNames = case [ "hostName" ] {
    each = [
      "a"
      "a"
    ];
  };
  forcedName = case [ "hostName" ] {
    each = [
      5
      (mkForce "b")
    ];
  };
  textAsCondition = case [ "hostName" ] (mkIf "yes" "a");
  unknownPolicy = case [ "firewall" "policy" ] "reject";
  removedOption = case [ "firewall" "legacy" ] true;
  misspelt = {
    module.firewall.prots = [ 1 ];
    read = config: config.hostName;
  };
  wrongClass = {
    module._class = "home";
    read = config: config.hostName;
  };
  strayAttribute = {
    module = {
      config = { };
      hostName = "a";
    };
    read = config: config.hostName;
  };
  declaredTwice = {
    module.options.hostName = lib.mkOption { type = lib.types.int; };
    read = config: config.hostName;
  };
  unusedError = {
    module.sysctl = {
      a = throw "unused";
      b = number 4;
    };
    read = config: config.sysctl.b;
  };
  readOnly = case [ "units" "cron" ] { text = "by hand"; };
  twoLines = case [ "units" "cron" ] { description = "a\nb"; };
  nullAndText = case [ "files" "motd" ] {
    each = [
      { text = null; }
      { text = "hello"; }
    ];
  };
  unknownKey = user { colour = "red"; };
  colonInName = user { name = "eve:${toString (number 5)}"; };
  relativeHome = user { home = "home/eve"; };
  mixedFacts = case [ "inventory" "rack" ] {
    each = [
      1
      "one"
    ];
  };
  twoTags = site {
    locations."/".serve = {
      folder = "/srv";
      proxy.port = 1;
    };
  };
  noPort = site { locations."/".serve.proxy = { }; };
  noListener = site { listen = [ ]; };
  freeList = site { extra = [ 1 ]; };
  freeNumber = site { extra = number 6; };
}

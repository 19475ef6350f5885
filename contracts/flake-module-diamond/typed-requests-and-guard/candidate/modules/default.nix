{ inputs }:
let
  locate = flake: "${flake}(${toString (map locate (builtins.attrValues (flake.inputs or { })))})";
  copy = locate inputs.self;
  guard = {
    imports = [ ./copy.nix ];
    fleet.copy = copy;
  };
  load = file: {
    key = "${baseNameOf file} of ${copy}";
    _file = toString file;
    imports = [ guard (import file { inherit inputs modules; }) ];
  };

  modules = {
    core = load ./core.nix;
    firewall = ./firewall.nix;
    logging = load ./logging.nix;
    web = load ../profiles/web.nix;
    metrics = load ../profiles/metrics.nix;
    database = load ../profiles/database.nix;
  };
in
modules

{ inputs }:
let
  # Locations, since flakes in one tree share a narHash. With `follows`, inputs can form a cycle.
  node = flake: {
    key = builtins.toJSON [
      flake.outPath
      (builtins.mapAttrs (_: input: input.outPath) (flake.inputs or { }))
    ];
    next = map node (builtins.attrValues (flake.inputs or { }));
  };
  graph = builtins.genericClosure {
    startSet = [ (node inputs.self) ];
    operator = node: node.next;
  };
  copy = builtins.hashString "sha256" (toString (map (node: node.key) graph));

  # Differing copies get differing keys, and so declare this option twice. It is not part of core,
  # which a host may disable.
  stamp =
    { lib, ... }:
    {
      key = "fleet-stamp#${copy}";
      _file = ./default.nix;
      options.fleet.copy = lib.mkOption { default = copy; };
    };

  load = file: {
    key = "${toString file}#${copy}";
    _file = file;
    imports = [
      stamp
      (import file { inherit inputs modules stamp; })
    ];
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
{
  inherit modules stamp;
}

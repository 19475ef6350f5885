{
  config,
  host,
  lib,
  ...
}:
let
  cfg = config.nixpkgs;
  list = lib.mkOption {
    type = lib.types.listOf lib.types.raw;
    default = [ ];
  };
  both = lib.genAttrs [ "overlays" "allowedUnfree" ];
in
{
  options.nixpkgs = both (_: list) // {
    handedDown = both (_: list);
    last = both (_: list);
  };

  config = {
    nixpkgs.handedDown = both (name: host.config.nixpkgs.handedDown.${name} or [ ] ++ cfg.${name});
    _module.args.pkgs = import ../pkgs ({ inherit lib; } // both (name: cfg.handedDown.${name} ++ cfg.last.${name}));
  };
}

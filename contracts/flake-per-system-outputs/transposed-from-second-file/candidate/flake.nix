{
  inputs = { };

  outputs =
    _:
    let
      systems = [
        "x86_64-linux"
        "aarch64-linux"
        "aarch64-darwin"
      ];
      keyed = system: builtins.mapAttrs (_: value: { ${system} = value; }) (import ./system.nix system);
    in
    builtins.zipAttrsWith (_: builtins.foldl' (a: b: a // b) { }) (map keyed systems)
    // {
      lib.systems = systems;
    };
}

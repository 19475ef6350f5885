# The modules that one machine's administrators wrote.
{
  at,
  below,
  pick,
  several,
  words,
  ...
}:
lib: services: own: number:
let
  inherit (lib)
    mkAfter
    mkDefault
    mkForce
    mkIf
    mkMerge
    ;
  enabled = builtins.filter (
    service: below (service.index + service.index / 4) 4 == below number 4
  ) services;
  word = draw: pick draw (words "alpha bravo delta echo golf hotel kilo lima");

  valueOf =
    draw: kind:
    builtins.elemAt [
      true
      (mkDefault (below draw 1000))
      (word draw)
      (mkMerge [
        (mkAfter [ (word draw) ])
        [ "first" ]
        (mkIf (below draw 2 == 0) [ "even" ])
      ])
      (pick draw [
        "debug"
        "warn"
      ])
      {
        ${word draw} = mkForce 1;
        other = mkIf false 2;
      }
      (mkMerge [
        "one"
        (lib.mkOrder (below draw 2000) (word draw))
      ])
      "/srv/${word draw}"
      [ (word draw) ]
      (below draw 50)
    ] kind;

  use =
    {
      name,
      index,
      knobs,
      ...
    }:
    let
      draw = at own index;
    in
    {
      _file = "machines/${toString number}/${name}.nix";
      services.${name} = {
        enable = true;
        ${if below index 8 == 0 then "listenPort" else "port"} = 500 + below draw 9000;
        tuning = builtins.listToAttrs (
          several draw 4 (
            draw: n:
            let
              knob = builtins.elemAt knobs n;
            in
            {
              inherit (knob) name;
              value = valueOf draw knob.kind;
            }
          )
        );
        settings = {
          log.level = word draw;
          peers = several draw 2 (
            draw: _: {
              host = word draw;
              weight = 0.5;
              backup = null;
            }
          );
        };
      };
      units.${name}.service.ReadWritePaths = mkIf (below index 3 == 0) "/mnt/${word draw}";
    };

  person = draw: n: {
    accounts."${word draw}${toString n}" = {
      uid = 1000 + n;
      keys = "ssh-ed25519 ${toString draw}";
      groups = [ (word (at draw 1)) ];
    };
  };
  profile =
    { config, ... }:
    {
      key = "profile";
      hostName = mkDefault "spare";
      sysctl = {
        "vm.swappiness" = mkDefault 10;
        "kernel.hostname" = config.hostName;
      };
      web.everySite = {
        gzip = mkDefault true;
        locations."/static".serve.folder = "/srv/static";
      };
      web.logFormat = name: [
        "time"
        name
      ];
    };
  noisy = {
    key = "noisy";
    warnings = [ "Debugging is on." ];
  };
in
[
  {
    imports = [
      profile
      noisy
    ]
    ++ map use enabled;
  }
  {
    imports = [ profile ] ++ several (at own 100) 6 person;
    disabledModules = lib.optional (number == 1) noisy;
  }
  {
    networking.hostName = "${word own}-${toString number}";
    firewall = mkIf (number == 2) {
      off = true;
      ports = mkForce [ 22 ];
    };
    inventory.rack = {
      row = number;
      tags.${word own} = mkDefault true;
    };
  }
]

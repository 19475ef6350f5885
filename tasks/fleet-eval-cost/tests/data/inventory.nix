# Draws an inventory. Sizes and the shapes of the graphs are fixed, so that the cost moves little
# with the seed.
{ lib, kit }:
id: size:
let
  inherit (builtins) elemAt genList length;
  draw = lib.mapAttrs (
    _: function: label:
    function "${id}/${label}"
  ) kit.random;
  inherit (draw) between pick take;
  nth = list: index: elemAt list (lib.mod index (length list));
  numbered = count: make: genList (index: make index (toString index)) count;
  setOf =
    names: make:
    lib.listToAttrs (lib.imap0 (index: name: lib.nameValuePair name (make index name)) names);
  # Just `count` of the indexes below `bound` are chosen.
  some =
    label: count: bound:
    let
      chosen = take label (lib.min count bound) (genList lib.id bound);
    in
    index: builtins.elem index chosen;

  siteNames = take "sites" 6 (lib.splitString " " "ams fra lon par nyc sfo iad ord sin syd");
  regions = draw.shuffle "regions" [
    "north"
    "south"
    "west"
  ];
  prefix = index: "10.${toString (between "prefix" 1 9 * 16 + lib.mod index 6)}";
  layers = [
    "base"
    "hardened"
    "logging"
    "runtime"
  ];
  jobs = draw.shuffle "jobs" (
    lib.splitString " " "web api cache database queue batch search mail build media"
  );
  tags = [
    "canary"
    "draining"
    "gpu"
    "ssd"
    "legacy"
    "pci"
  ];

  settings =
    label:
    {
      ${
        pick "${label}/area" [
          "kernel"
          "journal"
          "ntp"
        ]
      }.${
        pick "${label}/key" [
          "level"
          "burst"
          "mode"
        ]
      } =
        between "${label}/value" 0 99;
      packages = take "${label}/packages" 2 (
        lib.splitString " " "curl git htop jq rsync strace tmux vim"
      );
    }
    // pick "${label}/more" [
      {
        backup = {
          copies = between "${label}/copies" 1 3;
          exclude = [ "*.${label}" ];
        };
      }
      { firewall.open = [ (between "${label}/port" 80 90) ]; }
      { limits.memory = "${toString (between "${label}/memory" 1 32)}G"; }
      { dns.ttl = 60 * between "${label}/ttl" 1 200; }
      { ssh.forwarding = true; }
      { mesh.port = between "${label}/mesh" 51000 51999; }
    ];
  overrides = [
    { monitoring.enable = false; }
    {
      firewall = {
        policy = "accept";
        open = [
          8080
          22
          8080
        ];
      };
    }
    {
      backup.keepDays = null;
      ssh = null;
      absent = null;
    }
    {
      environment = {
        LOG_LEVEL = "debug";
        BANNER = ''say "hi" \ bye'';
      };
    }
    {
      packages = "none";
      journal = [
        { to = "disk"; }
        [ ]
        { }
        [
          1
          true
        ]
      ];
    }
    {
      limits = {
        memory = "512M";
        files = null;
      };
      extra = {
        kept = null;
        text = "two\nlines";
      };
    }
    {
      backup.copies = 0;
      dns = 5;
      ntp.servers = [ ];
    }
  ];

  hostName =
    index:
    "${nth jobs index}${nth [ "-" "-" "_" "-N" ] index}${toString (between "serial" 1 800 + index)}";
  hostHas = label: count: some "host/${label}" count size.hosts;
  hostIs = lib.mapAttrs hostHas {
    retired = 3;
    astray = 2;
    clashing = 3;
    mistyped = 2;
    overridden = 21;
  };
  hosts = numbered size.hosts (
    index: n:
    let
      place = index / 10 + index / 30 * index;
    in
    {
      name = hostName index + lib.optionalString (hostIs.mistyped index) ".old";
      site = nth siteNames place;
      address =
        if hostIs.clashing index then
          "${prefix 0}.0.9"
        else
          "${prefix (if hostIs.astray index then place + 1 else place)}.${
            toString (if lib.mod index 8 == 3 then 0 else between "net/${n}" 2 40)
          }.${toString (between "host/${n}" 1 254)}";
      roles = [
        (nth jobs index)
      ]
      ++ lib.optional (lib.mod index 7 == 0) "gateway"
      ++ lib.optional (lib.mod index 9 == 1) "storage"
      ++ lib.optional (hostIs.mistyped index) "wbe";
    }
    // lib.optionalAttrs (lib.mod index 11 != 0) {
      tags = [
        (nth tags (index / 2))
      ]
      ++ take "tags/${n}" (lib.mod index 2) [
        "arm"
        "spot"
        "canary"
      ];
    }
    // lib.optionalAttrs (hostIs.retired index) { retired = index != 0; }
    // lib.optionalAttrs (hostIs.mistyped index) { rack = n; }
    // lib.optionalAttrs (hostIs.overridden index) { overrides = pick "overrides/${n}" overrides; }
  );

  selector =
    label: index:
    nth [
      "role=${nth jobs (index / 2)}"
      "role=${nth jobs index},site!=${pick "${label}/site" siteNames}"
      "role=${nth jobs index},region=${pick "${label}/region" regions}|name=${hostName (draw.below "${label}/host" 100)}"
      "tag=${nth tags (index / 5)},role!=${pick "${label}/role" jobs},region!=${nth regions index}"
      "site=${pick "${label}/site" siteNames},role=runtime,tag!=legacy"
    ] index;

  words = draw.shuffle "words" (
    lib.splitString " " "auth billing cart feed geo index ledger notify orders relay"
  );
  packages = draw.shuffle "packages" (
    lib.splitString " " "openssl zlib libpq icu ffmpeg nodejs ruby"
  );
  serviceName = index: nth words index + nth [ "" "-worker" " API" "_v2" ] (index / 10);
  serviceIs = lib.mapAttrs (label: count: some "service/${label}" count size.services) {
    mistyped = 2;
    crowded = 9;
    idle = 1;
  };
  services = numbered size.services (
    index: n:
    {
      name = serviceName index;
      on = if serviceIs.idle index then "rack=${n}" else selector "service/${n}" index;
      port =
        if serviceIs.mistyped index then
          pick "bad-port/${n}" [
            443
            1023
            10000
            "8080"
          ]
        else if serviceIs.crowded index then
          pick "edge-port/${n}" [
            1024
            9999
          ]
        else
          between "port/${n}" 2000 9000;
      command = [
        "/opt/${nth words index}/bin/serve"
        "--workers=${toString (between "workers/${n}" 1 16)}"
      ]
      ++ [ (nth [ "--title=Main site" "" "-v" ''--match="a\b"'' "--Cache" "--dir=/var/a_b:c.d" ] index) ];
      needs =
        map serviceName (
          builtins.filter (other: other >= 0) (
            [ (index - 7) ] ++ lib.optional (lib.mod index 3 != 0) (index - 11)
          )
        )
        ++ lib.optional (serviceIs.mistyped index) "gone";
      metrics = lib.mod index 3 != 1;
      packages = numbered (lib.mod index 3) (
        k: m:
        nth packages (index + k)
        + nth [
          ""
          " >=${toString (between "least/${n}/${m}" 1 9)}.2"
          " >=2 <${toString (between "most/${n}/${m}" 3 12)}"
        ] (index / 3 + k)
      );
    }
    // lib.optionalAttrs (lib.mod index 2 == 0) {
      environment = {
        LOG_LEVEL = pick "level/${n}" [
          "info"
          "warn"
        ];
        token_file = "/run/keys/${n}";
      };
    }
    // lib.optionalAttrs (lib.mod index 4 == 1) {
      state = "${lib.optionalString (!serviceIs.mistyped index) "/"}var/lib/${n}";
    }
    // lib.optionalAttrs (lib.mod index 3 == 0) {
      allow = [
        "${prefix index}.0.0/${toString (between "allow/${n}" 18 21)}"
        "${prefix (index + lib.mod index 2)}.${toString (between "inner/${n}" 0 15)}.7/24"
      ];
    }
    // lib.optionalAttrs (lib.mod index 5 == 0) {
      aliases = [
        "${pick "alias/${n}" words}${
          pick "suffix/${n}" [
            ".Worker"
            "-v2"
            "-old"
            "-beta"
          ]
        }"
      ];
    }
  );

  groupNames = numbered 14 (index: n: "${nth words index}-${n}");
  userIs = lib.mapAttrs (label: count: some "user/${label}" count size.users) {
    suspended = 3;
    mistyped = 2;
    copied = 2;
  };
  users = numbered size.users (
    index: n:
    {
      name = "${
        pick "user/${n}" [
          "ada"
          "bo"
          "cy"
          "dee"
          "eli"
        ]
      }${n}${lib.optionalString (userIs.mistyped index) "X"}";
      uid =
        if userIs.copied index then
          1000
        else if userIs.mistyped index then
          pick "bad-uid/${n}" [
            999
            5000
          ]
        else
          between "uid/${n}" 1001 4999;
      groups = [
        (nth groupNames index)
      ]
      ++ take "groups/${n}" (lib.mod index 2) groupNames
      ++ lib.optional (userIs.mistyped index) "wheel";
      keys =
        if userIs.copied index then
          [ "ssh-rsa AAAAB3Nza" ]
        else
          numbered (lib.mod (index + 1) 3) (
            _: k: "ssh-ed25519 AAAAC3Nza${toString (between "key/${n}/${k}" 10000000 99999999)}"
          );
    }
    // lib.optionalAttrs (userIs.suspended index) { suspended = true; }
  );
  core = {
    inherit hosts services users;
    domain = "${pick "domain" words}.example";
  };
in
core
// import ./operations.nix {
  inherit
    lib
    draw
    size
    siteNames
    words
    packages
    tags
    jobs
    core
    ;
}
// {
  motd = "@host.fqdn@ (@host.region@)\nBackups last @backup.keepDays@ days. Memory: @limits.memory@.\n${
    pick "motd" [
      "Ask ops@example.org. @packages@"
      "Forwarding: @ssh.forwarding@ @limits@"
    ]
  }\n";
  catalogue = setOf (lib.tail packages) (
    _: name:
    numbered 4 (
      _: n:
      "${toString (between "major/${name}/${n}" 1 12)}.${
        toString (between "minor/${name}/${n}" 0 11)
      }.${n}"
    )
  );
  links = numbered (lib.min 8 (size.hosts / 2)) (
    index: n: {
      from = nth siteNames index;
      to = nth siteNames (index + 1 + index / 6);
      latency = 10 * between "latency/${n}" 1 9;
    }
  );
  defaults = {
    backup = {
      keepDays = between "keep" 8 30;
      exclude = [ "*.tmp" ];
    };
    firewall.open = [ 22 ];
    limits.files = 4096;
    ntp.servers = [ "time.example" ];
    ssh.forwarding = false;
  };
  reserved = numbered 8 (
    index: n:
    "${prefix index}.${toString (if index == 1 then 1 else between "reserved/${n}" 4 40)}.0/${
      toString (between "length/${n}" 22 25)
    }"
  );
  sites = setOf siteNames (
    index: name:
    {
      network = "${prefix index}.0.0/16";
      region = nth regions index;
    }
    // lib.optionalAttrs (index != 2) { settings = settings name; }
  );
  roles =
    setOf
      (
        layers
        ++ jobs
        ++ [
          "gateway"
          "storage"
        ]
      )
      (
        index: name:
        lib.optionalAttrs (index != 0) {
          includes =
            if index < 4 then
              [ "base" ]
            else
              [
                (nth layers (1 + lib.mod index 3))
                (nth layers (lib.mod index 2))
              ];
        }
        // lib.optionalAttrs (index != 5) { settings = settings name; }
      );
  groups = setOf groupNames (
    index: name:
    {
      admin = lib.mod index 4 == 0;
    }
    // lib.optionalAttrs (index >= 3) {
      memberOf = [
        (nth groupNames (index / 2 - 1))
      ]
      ++ lib.optional (lib.mod index 3 == 0) (nth groupNames (index - 2));
    }
    // lib.optionalAttrs (index != 6) { access = selector "group/${name}" index; }
  );
}

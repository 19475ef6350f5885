# The files of a system. Every file and name costs bytes, so settings share files where they can.
{ site }:
with import <nixpkgs/lib>;
with site;
with import ./lib/plan.nix site;
with pkgs.sets;
let
  file = items: builtins.toFile "f" (concatMapStringsSep "\n" toString items);
  pairs = mapAttrsToList (
    name: value: [
      name
      value
    ]
  );
  folder = entries: file (pairs entries);
  installed = set: filter (package: chosen ? "${package.name}+") (attrValues set);
  packages =
    set:
    file (
      imap0 (number: package: [
        number
        package
      ]) (installed set)
    );
  pick = clause: pkgs.${(findFirst (node: chosen ? ${node.key}) null clause).name};
  run = line: if runners line == [ ] then line else "${pick (runners line)}/bin/${line}";

  # The folder of everything that is loaded by name.
  data = packages (
    modules
    // firmware
    // locales
    // translations
    // keymaps
    // fonts
    // filters
    // converters
    // codecs
  );

  # Only the rules that differ from the answer for the name above.
  verdicts = genAttrs dns.blocked (_: "block") // genAttrs dns.allowed (_: "allow");
  above =
    name:
    let
      parent = head (match "[^.]*[.]?(.*)" name);
    in
    if name == "" then "allow" else verdicts.${parent} or (above parent);
  domains = groupBy (name: verdicts.${name}) (
    filter (name: verdicts.${name} != above name) (attrNames verdicts)
  );

  # The fewest rules for a prefix, under each verdict that it could inherit.
  listed = mapAttrs (_: groupBy id) firewall;
  rules =
    start: count: bits: blocked:
    let
      prefix = "100.${toString (64 + start / 256)}.${toString (mod start 256)}.0/${toString bits}";
      dropped = blocked || listed.blocked ? ${prefix};
      low = rules start (count / 2) (bits + 1) dropped;
      high = rules (start + count / 2) (count / 2) (bits + 1) dropped;
      drop =
        if count == 1 then
          optional (!dropped || listed.allowed ? ${prefix}) "accept ${prefix}"
        else
          low.drop ++ high.drop;
      accept = if count == 1 then optional (drop == [ ]) "drop ${prefix}" else low.accept ++ high.accept;
    in
    {
      drop = if length drop > length accept + 1 then accept ++ [ "accept ${prefix}" ] else drop;
      accept = if length accept > length drop + 1 then drop ++ [ "drop ${prefix}" ] else accept;
    };

  settings = file (
    pairs (
      {
        LANG = i18n.locale;
        FORMATS = i18n.formats;
        KEYMAP = i18n.keymap;
        KEYMAPS = data;
        FONT = pick consoleFonts;
        PATH = sortOn chosen.PATH.rank (installed tools);
        formatter = installed { inherit (pkgs) groff mandoc; };
        books = installed manuals;
        peer = updates.peers;
        server = time.servers;
        Port = ssh.port;
        AllowUsers = attrNames users;
        load = sortOn (module: length (module.spec.after or [ ] ++ module.spec.directives or [ ])) (
          installed web-modules
        );
        ${given "shares" "converters"} = data;
        ${given "printing" "filters"} = data;
        ${given "recorder" "codecs"} = data;
        printer = attrNames site.printing.printers or { };
        camera = attrNames site.recorder.cameras or { };
      }
      // optionalAttrs (site ? dns) domains
    )
    ++ mapAttrsToList (path: directives: [
      "route"
      path
      directives
    ]) site.web.routes or { }
    ++ mapAttrsToList (name: share: [
      "share"
      name
      share.charset
    ]) site.shares or { }
    ++ each drivers (
      node:
      optional (node ? setup) [
        node.device
        (run node.setup)
      ]
    )
  );

  unit =
    more: command:
    file [
      "WantedBy=multi-user.target"
      "ExecStart=${toString command}"
      more
    ];
  units = with pkgs; {
    time = unit "User=time" (
      if time.authenticated then
        [
          chrony
          settings
        ]
      else
        [
          sntp
          time.servers
        ]
    );
    updater = unit "" [
      updater
      settings
    ];
    sshd = unit "" (
      if useOpenssh then
        [
          openssh
          settings
        ]
      else
        [
          dropbear
          (concatStringsSep "," (attrNames users))
          ssh.port
          (optional ssh.sftp sftp-server)
        ]
    );
    ${given "web" "httpd"} = unit "User=web" [
      httpd
      settings
    ];
    ${given "plugins" "agent"} = unit "User=agent" [
      python
      (packages sets.python)
      (attrNames plugins)
    ];
    ${given "dns" "resolver"} = unit "User=resolver" [
      resolver
      settings
    ];
    ${given "printing" "spooler"} = unit "User=spooler" [
      spooler
      settings
    ];
    ${given "kiosk" "kiosk"} = unit "User=kiosk" [
      viewer
      kiosk.url
      data
    ];
    ${given "recorder" "recorder"} = unit "User=recorder" [
      recorder
      settings
    ];
    ${given "shares" "fileserver"} = unit "" [
      fileserver
      settings
    ];
    ${given "firewall" "firewall"} = unit "" [
      nft
      (file (rules 0 4096 12 false).accept)
    ];
  };
  given = setting: name: if site ? ${setting} then name else null;

  account =
    name: uid: shell:
    "${name}::${toString uid}::::${shell}";
  numbers = listToAttrs (
    zipListsWith nameValuePair (filter (name: users.${name}.uid == null) (attrNames users)) (
      subtractLists (catAttrs "uid" people) (range 1000 1009)
    )
  );

  # /etc and the units are one folder.
  etc = folder (
    genAttrs [ "profile" "locale.conf" "vconsole.conf" "udev.rules" "man.conf" ] (_: settings)
    // {
      locales = data;
      messages = data;
      authorities = packages authorities;
      timezone = file [ time.zone ];
      zoneinfo = folder (
        genAttrs zoneNames (name: facts.zoneRules.${zoneOf name} or (pick (holders name)))
      );
      passwd = file (
        imap0 (uid: name: account name uid "") (
          [
            "root"
            "web"
          ]
          ++ attrNames units
        )
        ++ mapAttrsToList (name: user: account name numbers.${name} or user.uid pkgs.${user.shell}) users
      );
    }
    // mapAttrs' (name: nameValuePair "${name}.service") units
    // concatMapAttrs (
      name: job:
      genAttrs [ "${name}.service" "${name}.timer" ] (
        _:
        unit "OnCalendar=${job.at} ${job.zone}" (file ([ "#!${pick (shells job)}" ] ++ map run job.script))
      )
    ) jobs
  );
in
{
  system = folder {
    inherit etc;
    units = etc;
    kernel = pkgs.linux;
    init = pkgs.systemd;
    initrd = data;
    modules = data;
    firmware = data;
  };
}

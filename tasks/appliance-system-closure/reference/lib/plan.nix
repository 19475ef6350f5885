# What a site needs, as clauses for search.nix, and the packages and features chosen to meet them.
site:
with import <nixpkgs/lib>;
with site;
rec {
  lib = import <nixpkgs/lib>;
  pkgs = import ../upstream {
    inherit lib;
    features = mapAttrs (
      name: spec: mapAttrs (feature: _: chosen ? "${name}+${feature}") spec.features or { }
    ) specs;
  };
  inherit (pkgs) facts;
  specs = mergeAttrsList (attrValues pkgs.catalog);
  people = attrValues users;
  tasks = attrValues jobs;

  # Every `package+` and every `package+feature`, as a node.
  nodes = concatMapAttrs (
    name: spec:
    mapAttrs' (
      feature: part:
      let
        key = "${name}+${feature}";
      in
      nameValuePair key (
        part
        // {
          inherit name key;
          size = part.size + (if feature == "" then 190 else 0);
          needs =
            map (module feature) spec.depends or [ ]
            ++ map (alias feature) spec.wants or [ ]
            ++ need (
              optional (feature != "") name
              ++ part.needs or [ ]
              ++ part.after or [ ]
              ++ map (add: "keymap-${add}") part.includes or [ ]
              ++ map (add: "python+${add}") part.stdlib or [ ]
              ++ optional (part ? algorithm) "libssl+${part.algorithm}"
              ++ optional (spec ? copies.${feature}) "locale-${spec.copies.${feature}}+${feature}"
            )
            ++ map releases part.requires or [ ];
          # One version of a project, and a requirement's first choice only within its range.
          ${if part ? project then "bans" else null} =
            each ([ { ${part.project} = [ part.version ]; } ] ++ part.requires or [ ])
              (
                choices:
                subtractLists (catAttrs "key" (releases choices)) (
                  catAttrs "key" (offering "project" (head (attrNames choices)))
                )
              );
        }
      )
    ) (spec.features or { } // { "" = spec; })
  ) specs;

  # `a+b+c` asks for package a, and for whichever of the features b and c it has.
  need = concatMap (
    text:
    let
      words = splitString "+" text;
    in
    map (word: [ nodes."${head words}+${word}" or nodes."${head words}+" ]) words
  );
  byField = zipAttrs (map (node: mapAttrs (_: _: node) node) (attrValues nodes));
  offering = field: item: filter (node: elem item (toList node.${field})) byField.${field};
  allOf = needs: { inherit needs; };

  releases =
    choices:
    each (attrNames choices) (
      name:
      filter (node: elem node.version (range (head choices.${name}) (last choices.${name}))) (
        offering "project" name
      )
    );

  module = stage: name: offering "modules" name ++ [ nodes."${name}+${stage}" ];
  alias = stage: name: concatMap (node: module stage node.name) (offering "aliases" name);
  # The root disk's controller is the first device.
  drivers = map (
    device:
    head (
      concatMap (size: offering "aliases" "${substring 0 size device}*") [
        12
        11
        10
      ]
    )
    // {
      inherit device;
    }
  ) hardware.devices;

  commandOf = line: head (builtins.split " " line);
  knowing = line: filter (node: node ? commands.${commandOf line}) byField.commands;
  knows = line: node: match ".* -[${node.commands.${commandOf line}}]+" line != null;
  runners = line: filter (knows line) (knowing line);
  shells =
    job:
    filter (
      shell:
      all (
        line:
        elem
          {
            set = "pipefail";
            "targets=(a" = "arrays";
          }
          .${commandOf line} or "posix"
          shell.syntax
      ) job.script
    ) byField.syntax;

  # The first package on the PATH with a command must know its options. `ranks` orders the PATH.
  searchPath = ranks: rec {
    key = "PATH";
    rank = node: ranks.${node.name} or 0;
    needs = sortOn length (
      map (
        line:
        map (node: {
          needs = [ [ node ] ];
          bans = catAttrs "key" (filter (other: rank other < rank node && !knows line other) (knowing line));
        }) (runners line)
      ) tools
      ++ remove [ ] (map runners (each tasks (job: job.script) ++ catAttrs "setup" drivers))
    );
  };

  # The chains of at most `depth` steps from a format to any of the targets.
  steps = groupBy (step: head step.pair) (
    concatMap (node: map (pair: { inherit node pair; }) node.steps) byField.steps
  );
  chains =
    depth: targets: format:
    if elem format targets then
      [ (allOf [ ]) ]
    else
      optionals (depth > 0) (
        concatMap (
          step:
          let
            rest = chains (depth - 1) targets (last step.pair);
          in
          optional (rest != [ ]) (allOf [
            [ step.node ]
            rest
          ])
        ) steps.${format} or [ ]
      );

  zoneOf = name: facts.zoneLinks.${name} or name;
  zoneNames = [ time.zone ] ++ catAttrs "zone" tasks;
  holders = name: offering "zones" (zoneOf name);
  blocksOf = locale: facts.languages.${substring 0 2 locale};
  blocks = concatMap blocksOf i18n.languages;
  consoleFonts = filter (
    font: !font ? styles && subtractLists font.blocks (blocksOf i18n.locale) == [ ]
  ) byField.blocks;
  messages =
    domain:
    foldr (
      name: rest:
      let
        key = "messages-${name}+${domain}";
      in
      optional (nodes ? ${key}) key ++ optionals (!nodes.${key}.complete or false) rest
    ) [ ];
  each = flip concatMap;

  keys = catAttrs "key" people;
  useOpenssh = ssh.directory || elem "fido" keys;
  printers = attrValues site.printing.printers or { };
  folders = attrValues site.shares or { };

  chosen = import ./search.nix lib [
    (need (
      [
        "systemd+timers"
        "updater"
        "keymap-${i18n.keymap}"
        "locale-${i18n.locale}+ctype+collate"
        "locale-${i18n.formats}+time+monetary"
      ]
      ++ catAttrs "shell" people
      ++ each i18n.languages (
        language:
        [ "locale-${language}+messages" ]
        ++ each ([ "system" ] ++ optional (site ? firewall) "network" ++ attrNames site) (
          domain:
          messages domain [
            language
            (substring 0 2 language)
            "en"
          ]
        )
      )
      ++ optionals ssh.directory [
        "openssh+pam"
        "pam+ldap"
      ]
      ++ map (key: "${if useOpenssh then "openssh" else "dropbear"}+${key}") (
        keys ++ optional ssh.sftp "sftp"
      )
      ++ optional hardware.root.encrypted "systemd+cryptsetup"
      ++ optional time.authenticated "chrony+nts"
      ++ optional updates.deltas "updater+deltas"
      ++ optional (updates.proxy != "none") "curl+gssapi"
      ++ optional site.web.tls or false "httpd+tls"
      ++ optional site.dns.dnssec or false "resolver+dnssec"
      ++ optional site.recorder.searchable or false "recorder+index"
      ++ each folders (share: optional share.snapshots "fileserver+snapshots")
      ++ map (printer: "spooler+${replaceStrings [ "mdns" ] [ "discovery" ] printer.connection}") printers
      ++
        optional (site ? kiosk)
          "viewer+${
            optionalString (
              !mutuallyExclusive blocks [
                "arabic"
                "hebrew"
                "thai"
              ]
            ) "shaping"
          }"
    ))
    (
      map shells tasks
      ++ [ consoleFonts ]
      ++ map holders (filter (name: !facts.zoneRules ? ${zoneOf name}) zoneNames)
    )
    (optionals manuals (
      map (
        line:
        map (book: allOf ([ [ book ] ] ++ map (offering "macros") book.written or [ ])) (
          offering "pages" (commandOf line)
        )
      ) tools
    ))
    (each printers (printer: map (chains 4 printer.languages) printing.documents))
    [
      (mapCartesianProduct searchPath {
        busybox = [ 4 ];
        toybox = [
          2
          6
        ];
        uutils = [
          1
          3
          5
          7
        ];
      })
    ]
    (mapAttrsToList (
      name: oldest:
      releases {
        ${name} = [
          oldest
          3
        ];
      }
    ) site.plugins or { })
    (map (offering "directives") (flatten (attrValues site.web.routes or { })))
    (map (map (stream: allOf (map (offering "handles") stream))) (
      attrValues site.recorder.cameras or { }
    ))
    (map (
      peer: filter (node: node.expires >= updates.until) (concatLists (need facts.peers.${peer}))
    ) updates.peers)
    (each folders (share: [
      (chains 2 [ "utf8" ] share.charset)
      (chains 2 [ share.charset ] "utf8")
    ]))
    (each site.kiosk.styles or [ ] (
      style: map (block: filter (font: elem block font.blocks) (offering "styles" style)) blocks
    ))
    (each drivers (
      node:
      optional (node ? firmware) (
        each (range node.firmware.oldest node.firmware.newest) (
          version:
          offering "files" "${node.name}-${
            if match ".*[13579]" node.device == null then "a" else "b"
          }-${toString version}"
        )
      )
    ))
    (
      with hardware;
      [ (module "early" (head drivers).name) ]
      ++ map (alias "early") ([ "fs-${root.fileSystem}" ] ++ optional root.encrypted "dm-crypt")
      ++ map (node: module "" node.name) drivers
      ++ map (alias "") (map (name: "fs-${name}") fileSystems ++ optional (site ? firewall) "net-filter")
    )
  ];
}

{ lib, kit, ... }:
let
  canary = "canary7Qx";
  oddName = "keys/it's a \"$key\"";

  # What each secret stands for. Its file has one more newline, but for `other/token`.
  secretsOf = age: {
    "keys/db" = "${canary}${age} p@ss/wörd:+%41~'(!*)\n";
    "keys/token" = "${canary}${age} \"a\" & \\1 | $(b) @key.pem@\r\n\n";
    "keys/empty" = "";
    ${oddName} = " ${canary}${age}\todd ";
    "other/token" = "${canary}${age} other";
    "tls/by-name" = "${canary}${age} 42";
    "tls/live/2/key.pem" = "${canary}${age} live";
    "tls/private/key.pem" = "-----\n${canary}${age}\n-----";
  };
  filesOf = age: lib.mapAttrs (name: text: if name == "other/token" then text else "${text}\n") (secretsOf age);

  public = {
    report = kit.executable (builtins.readFile ./data/report);
    motd = "motd";
    banner = "banner";
    "tls/by-name.pub" = "public";
    "tls/ca.pem" = "ca";
    "tls/key.pem" = "not the key";
    "tls/private/notes" = "notes";
  };
  under = folder: lib.mapAttrs' (name: lib.nameValuePair "${folder}/${name}");
  edits = under "site" (public // filesOf "built");

  systemOf = arguments: ''
    let
      arguments = { site = ./site; } // ${arguments};
      rebuilt = tool: tool // { outPath = builtins.path { name = "''${tool.name}-2"; path = tool.outPath; }; };
      newTools = _: prev: { bash = rebuilt prev.bash; python3 = rebuilt prev.python3; };
    in
    (import ./. {
      pkgs = import <minipkgs> { overlays = if arguments ? newTools then [ newTools ] else [ ]; };
      host = import <data/host.nix> (removeAttrs arguments [ "newTools" ]);
    }).system'';

  withSystem =
    continue:
    kit.nixBuild
      {
        inherit edits;
        expr = systemOf "{ }";
      }
      (build: [
        build.succeeded
        (kit.nixCommand { script = ''printf %s "$PWD/site"''; } (site: continue build site.stdout))
      ]);

  provide =
    site: age:
    lib.concatLines (
      lib.mapAttrsToList (
        name: text:
        "mkdir -p ${site}/${dirOf name}; printf %s ${kit.quote text} >${kit.quote "${site}/${name}"}"
      ) (filesOf age)
    );

  # Starts the units, rotates the secrets, and starts them again over what the first start left.
  withStarts =
    continue:
    withSystem (
      build: site:
      build.run
        {
          script = ''
            start() { mkdir -p "$1 run"; RUNTIME_DIRECTORY="$PWD/$1 run" ${build.out}/units/$1/start >$2; }
            ${provide site "first"}
            start edge edge-first
            ${provide site "second"}
            chmod 644 "edge run/config.json"
            start edge edge-second
            start worker worker-second
            start api api-second
            without() { mv "${site}/$2" away; if start $1 log || [[ -s log ]]; then echo "$1 without $2"; fi; mv away "${site}/$2"; }
            without edge other/token
            without edge ${kit.quote oddName}
            without worker keys/db
          '';
        }
        (
          run:
          continue (
            name: pattern:
            let
              inherit (run.file name) text;
            in
            [
              (kit.require (text != "") "expected the start ${name} to run its command, found: ${run.stderr}")
              (kit.expect name (builtins.fromJSON text) pattern)
            ]
          ) run
        )
    );

  edgeWith =
    age:
    let
      secrets = secretsOf age;
    in
    {
      arguments = [ "two words" ];
      environment = {
        TOKEN = secrets."keys/token";
        ODD = secrets.${oddName};
        PLAIN = "$TOKEN 'x' @token@";
        PATH = "/opt/edge/bin";
      };
      settings = kit.exactly {
        port = 1;
        "a.b \"c\"".key = secrets."tls/private/key.pem";
        peers = [
          { token = secrets."keys/token"; }
          [ secrets."other/token" ]
          secrets."tls/by-name"
          secrets."tls/live/2/key.pem"
          ""
        ];
        plain = [
          "@token@ \${token} \\1 é"
          null
          false
          0.5
          { }
          [ ]
        ];
      };
    };

  # Escapes may be in either case, and some marks need none.
  workerUrl =
    kit.matching "the URL with the password percent-encoded"
      "postgres://a%40b:${canary}second%20p%40ss%2[Ff]w%[Cc]3%[Bb]6rd%3[Aa]%2[Bb]%2541(~|%7[Ee])('|%27)(\\(|%28)(!|%21)(\\*|%2[Aa])(\\)|%29)%0[Aa]@db\\.example/it's \\$HOME";

  restartIdsOf =
    changes: arguments: continue:
    kit.nixBuild
      {
        edits = edits // under "site" changes;
        expr = systemOf arguments;
      }
      (build: [
        build.succeeded
        (build.run { script = "for unit in api edge worker; do cat ${build.out}/units/$unit/restart-id >$unit; done"; } (
          run: [
            run.succeeded
            (continue (lib.genAttrs [ "api" "edge" "worker" ] (name: (run.file name).text)))
          ]
        ))
      ]);

  restarts =
    situation: changes: arguments: expected:
    restartIdsOf { } "{ }" (
      before:
      restartIdsOf changes arguments (
        after:
        kit.equals "the units that restart ${situation}" expected (
          builtins.filter (name: before.${name} != after.${name}) (builtins.attrNames before)
        )
      )
    );

  sameSystem =
    build: situation: files:
    kit.nixEval
      {
        edits = under "site" (public // files);
        expr = "(${systemOf "{ }"}).drvPath";
      }
      (result: [
        (kit.within situation result.succeeded)
        (kit.equals "system ${situation}" build.drvPath result.value)
      ]);

  withPublicPasswords =
    continue:
    kit.nixBuild
      {
        inherit edits;
        expr = ''
          let
            start = password: (import ./. {
              host = {
                database = { inherit password; user = "a b"; };
                services.worker.enable = true;
                units.worker.command = [ ./site/report ];
              };
            }).system + "/units/worker/start\n";
          in
          (import <minipkgs> { }).writeText "starts" (start "p/w" + start null)
        '';
      }
      (build: [
        build.succeeded
        (build.run { script = "RUNTIME_DIRECTORY=$PWD bash -e ${build.out}"; } (run: [
          run.succeeded
          (continue (map builtins.fromJSON (lib.init (kit.splitOn "\n" run.stdout))))
        ]))
      ]);
in
{
  nothing-in-store = withSystem (
    build: _: [
      (sameSystem build "with other secrets" (filesOf "rotated"))
      (sameSystem build "without the secret files" { })
      (kit.nixCommand
        {
          edits = under "alone" {
            "keys/password" = canary;
            "keys/notes" = "notes";
          };
          script = ''
            instantiate() { nix-instantiate --option restrict-eval true -A system "$@" >/dev/null; }
            instantiate || exit
            instantiate --arg host '{
              database.passwordFile = ./alone/keys/password;
              units.backup.command = [ "true" ./alone/keys ];
            }' || exit
            # It may be refused, but it must not be copied.
            instantiate --arg host '{
              units.reader = { command = [ "true" ]; environment.KEY._secret = ./alone/keys/password; };
              units.shipper.command = [ "true" ./alone/keys/password ];
            }' || true
            cd ../store/nix/store
            grep -rlE '${canary}|dummy-5c0ffee5' . || [[ $? == 1 ]]
          '';
        }
        (scan: [
          scan.succeeded
          (kit.equals "the files in the store that hold a secret" "" scan.stdout)
        ])
      )
    ]
  );

  exact-values = [
    (withStarts (
      started: _: [
        (started "edge-first" (edgeWith "first"))
        (started "edge-second" (edgeWith "second"))
        (started "worker-second" { environment.DATABASE_URL = workerUrl; })
        (started "api-second" {
          settings.database = {
            host = "db.example";
            name = "it's $HOME";
            user = "a@b";
            password = (secretsOf "second")."keys/db";
          };
        })
      ]
    ))
    (withPublicPasswords (
      reports:
      kit.expect "workers with a public password and with none" reports [
        { environment.DATABASE_URL = "postgres://a%20b:p%2Fw@localhost/shop"; }
        { environment.DATABASE_URL = "postgres://a%20b@localhost/shop"; }
      ]
    ))
  ];

  safe-start = withStarts (
    started: run: [
      (started "edge-first" {
        mode = "600";
        config = "${kit.probeRoot}/build/edge run/config.json";
      })
      (started "edge-second" { mode = "600"; })
      (kit.equals "the starts that went ahead with a secret missing" "" run.stdout)
    ]
  );

  public-files = withStarts (
    started: _: [
      (started "edge-first" {
        files = [
          "motd"
          "banner"
          "generated"
          "motd"
        ];
      })
      (started "worker-second" {
        files = [
          {
            "by-name.pub" = "public";
            "ca.pem" = "ca";
            "key.pem" = "not the key";
            private.notes = "notes";
          }
        ];
      })
    ]
  );

  restart-ids = [
    (restarts "when a public file and the database's host change" { banner = "new"; } ''{ host = "other"; }'' [
      "api"
      "edge"
      "worker"
    ])
    (restarts "when the password moves, the other secrets are rotated and pkgs has new tools" (filesOf "rotated") ''{ password = "moved"; newTools = true; }'' [
      "api"
      "worker"
    ])
  ];

  secret-inventory = [
    (withSystem (
      build: site:
      build.run { script = "cat ${build.out}/secrets.json"; } (run: [
        run.succeeded
        (kit.equals "secrets.json" (map (name: "${site}/${name}") (builtins.attrNames (secretsOf ""))) (
          builtins.fromJSON run.stdout
        ))
      ])
    ))
    (kit.nixEval
      {
        expr = ''
          let
            accepts = file: (builtins.tryEval (import ./. {
              host.units.one = { command = [ "true" ]; settings.keys = [ { _secret = file; } ]; };
            }).system.drvPath).success;
          in
          builtins.mapAttrs (_: accepts) {
            outside = "/run/key";
            beside = "''${builtins.storeDir}-keys/key";
            string = "''${builtins.storeDir}/key";
            path = /. + "''${builtins.storeDir}/key";
            detour = "/run/..''${builtins.storeDir}/key";
          }
        '';
      }
      (result: [
        result.succeeded
        (kit.equals "whether secrets outside the store and in it are accepted" {
          outside = true;
          beside = true;
          string = false;
          path = false;
          detour = false;
        } result.value)
      ])
    )
  ];

  host-overrides = [
    (withStarts (
      started: _:
      started "api-second" {
        environment.PRIMARY = workerUrl;
        settings.replicas = [ workerUrl ];
      }
    ))
    (kit.nixBuild
      {
        inherit edits;
        expr = "(import ./. { host = import <data/own-url.nix> ./site; }).system";
      }
      (build: [
        build.succeeded
        (build.run
          { script = "cp ${build.out}/secrets.json . && RUNTIME_DIRECTORY=$PWD ${build.out}/units/worker/start"; }
          (
            run:
            kit.within "with the worker's URL overridden" [
              run.succeeded
              (kit.expect "the worker" (builtins.fromJSON run.stdout) { environment.DATABASE_URL = "postgres:///local"; })
              (kit.equals "secrets.json" [ ] (builtins.fromJSON (run.file "secrets.json").text))
            ]
          )
        )
      ])
    )
  ];
}

{ lib, kit, ... }:
let
  layers = import (kit.file "lib") { inherit lib; };
  inherit (layers) append fallback prepend replace required update;

  # The layers of a stack are called a, b, c and so on.
  site =
    values:
    layers.resolve (
      lib.imap0 (index: value: {
        name = builtins.substring index 1 "abcdefgh";
        inherit value;
      }) values
    );
  settingsOf = values: (site values).settings;
  # A stack of definitions of one setting.
  stackOf = values: site (map (value: { top.x = value; }) values);
  valueOf = values: (stackOf values).settings.top.x;

  gives = label: values: expected: kit.equals label expected (valueOf values);
  fails =
    label: value:
    kit.require (!(builtins.tryEval (builtins.deepSeq value null)).success) "expected an error from ${label}, found a value";
  comesFrom =
    label: values: path: expected:
    kit.equals "the sources of ${label}" expected (
      lib.concatStrings ((stackOf values).sources ([ "top" "x" ] ++ path))
    );

  namesOf = label: values: expected: kit.equals "the names, with ${label}" expected (builtins.attrNames (valueOf values));

  unneeded = abort "a value that the answer does not depend on was evaluated";
  broken = throw "broken";
  open = required "fill me in";
  package =
    name: extra:
    derivation {
      inherit name;
      system = "x86_64-linux";
      builder = "/bin/sh";
    }
    // extra;
  old = package "old" { onlyOld = true; };
  new = package "new" { passthru._remove = [ "kept" ]; };
  oslo = (import (kit.file "default.nix") { inherit lib; }).oslo.settings;
in
{
  site-resolves = [
    (kit.expect "oslo" oslo {
      domain = "oslo.example";
      db = kit.exactly {
        host = "db.oslo.example";
        port = 5433;
        password = "/run/keys/db";
      };
      proxy.ports = [ 80 443 ];
      jobs = kit.exactly {
        backup = { hour = 2; timeZone = "Europe/Oslo"; };
        vacuum = { hour = 4; timeZone = "Europe/Oslo"; };
      };
      telemetry = kit.absent;
      timeZone = "Europe/Oslo";
    })
    (kit.equals "oslo's proxy" [ "caddy-2.10.0" false ] [ oslo.proxy.package.name (oslo.proxy.package ? modules) ])
    (gives "a filled placeholder" [ open 7 ] 7)
    (kit.equals "a replaced package's extra attribute" false (valueOf [ old new ] ? onlyOld))
  ];

  merge-rules = [
    (kit.equals "an empty stack" { } (settingsOf [ ]))
    (gives "nested sets" [ { p.q = 1; p.r = 2; } { p.r = 3; "s.t" = 4; } { } ] { p.q = 1; p.r = 3; "s.t" = 4; })
    (gives "a set after a plain value" [ { p = 1; } null { q = 2; } ] { q = 2; })
    (gives "a set after a placeholder" [ { p = 1; } open { q = 2; } ] { q = 2; })
    (gives "a set after a package" [ old { q = 2; } ] { q = 2; })
    (kit.equals "a set's attribute on a later package" false (valueOf [ { p = 1; } new ] ? p))
    (kit.equals "a package's own attributes" [ "kept" ] (valueOf [ new ]).passthru._remove)
    (gives "sets with telling names" [
      { outPath = "/srv"; type = "disk"; _type = "x"; }
      { outPath = "/mnt"; value = 1; argument = 2; children = 3; }
    ] { outPath = "/mnt"; type = "disk"; _type = "x"; value = 1; argument = 2; children = 3; })
    (gives "a list of sets" [ [ 1 ] [ { _remove = [ "p" ]; } ] ] [ { _remove = [ "p" ]; } ])
    (kit.equals "a function" 3 (valueOf [ { p = 1; } (n: n + 1) ] 2))
    (gives "lists" [ (append [ 2 ]) (prepend [ 1 ]) (append [ 2 3 ]) ] [ 1 2 2 3 ])
    (gives "operations with nothing before them" [ 1 { p.q = prepend [ 1 ]; p.r = fallback 2; p._remove = [ "s" ]; } ] { p.q = [ 1 ]; p.r = 2; })
    (gives "replace" [ { p = [ 1 ]; q = 1; } (replace { p = append [ 2 ]; _remove = [ "q" ]; }) { r = 3; } ] { p = [ 2 ]; r = 3; })
    (gives "an operation in replace" [ [ 1 ] (replace (append [ 2 ])) ] [ 2 ])
    (gives "fallback after null" [ null (fallback 1) ] null)
    (gives "fallback after a set" [ { p = 1; } (fallback { q = 2; }) { r = 3; } ] { p = 1; r = 3; })
    (gives "fallback after a placeholder" [ 1 open (fallback { p = append [ 2 ]; }) (fallback 3) ] { p = [ 2 ]; })
    (gives "fallback after a replacing placeholder" [ 1 (replace open) (fallback open) (fallback 3) ] 3)
    (gives "update" [
      { p = [ 1 ]; q = 1; }
      { p = append [ 2 ]; }
      (update (set: { count = builtins.length set.p; p = append [ 9 ]; }))
      { r = 3; }
    ] { count = 2; p = [ 9 ]; r = 3; })
    (gives "removal" [ { p.q = 1; r = [ 1 ]; s = 1; t = 1; } { _remove = [ "p" "r" "s" "t" "u" ]; r = append [ 2 ]; } { p.v = 2; s = fallback 2; } ] { p.v = 2; r = [ 2 ]; s = 2; })
  ];

  nothing-needless-evaluated = [
    (gives "a replaced value" [ unneeded 1 ] 1)
    (gives "a replaced set" [ unneeded (replace { p = 1; }) { q = 2; } ] { p = 1; q = 2; })
    (gives "what lies before a plain value" [ unneeded 1 { q = 2; } ] { q = 2; })
    (gives "what lies before a list" [ unneeded [ 1 ] (append [ 2 ]) ] [ 1 2 ])
    (gives "what lies before a placeholder" [ unneeded (required unneeded) (fallback 1) (fallback unneeded) ] 1)
    (gives "replaced operations" [ 1 (append unneeded) (update unneeded) 2 ] 2)
    (gives "an update that ignores its argument" [ unneeded (update (_: { p = 1; })) { q = 2; } ] { p = 1; q = 2; })
    (gives "a list from an update that ignores its argument" [ unneeded (update (_: [ 1 ])) (append [ 2 ]) ] [ 1 2 ])
    (gives "a removed value" [ { p = unneeded; q = unneeded; } { _remove = [ "p" "q" ]; q.r = 1; } ] { q.r = 1; })
    (kit.equals "a list's length" 2 (builtins.length (valueOf [ [ unneeded ] (append [ unneeded ]) ])))
    (kit.equals "a package's name" "new" (valueOf [ unneeded (new // { outPath = unneeded; drvPath = unneeded; meta = unneeded; }) ]).name)
    (map (name: kit.equals "the sibling of `${name}`" 1 (valueOf [ { ${name} = unneeded; p = 0; } { ${name} = unneeded; p = 1; } ]).p) [ "q" "name" "type" "_type" "outPath" ])
    (kit.equals "the names of a set" [ "p" "q" "r" ] (builtins.attrNames (valueOf [ { p = unneeded; q = open; } { r = fallback unneeded; } ])))
    (kit.equals "a setting at the top" 1 (settingsOf [ { p = unneeded; type = unneeded; } ({ final, prev }: { q = 1; r = unneeded; }) ]).q)
  ];

  conditions = [
    (gives "a true condition" [ { p = [ 1 ]; q = 1; } { _when = true; _remove = [ "q" ]; p = append [ 2 ]; r = 3; } ] { p = [ 1 2 ]; r = 3; })
    (gives "a false condition" [ { p = 1; q = 1; } { _when = false; _remove = [ "q" ]; _each = unneeded; p = unneeded; r = unneeded; } { s.t = 1; } ] { p = 1; q = 1; s.t = 1; })
    (gives "a false condition after a plain value" [ 1 { _when = false; p = 1; } ] { })
    (gives "operations after a false condition" [ { _when = false; p = [ 1 ]; q = 1; } { p = append [ 2 ]; q = fallback 2; } ] { p = [ 2 ]; q = 2; })
    (gives "a placeholder under a false condition" [ { p = open; q = 1; } { _when = false; p = 1; q = open; } { p = fallback 2; q = fallback 2; } ] { p = 2; q = 1; })
    (gives "several conditions" [ { _when = true; p = 1; q = 1; } { _when = false; p = 2; r = 2; } { _when = true; _remove = [ "q" ]; s = 3; } ] { p = 1; s = 3; })
    (gives "a conditional fresh start" [ { p = [ 1 ]; q = [ 1 ]; } { _when = true; _remove = [ "p" ]; p = append [ 2 ]; } { _when = false; _remove = [ "q" ]; q = append [ 2 ]; } ] { p = [ 2 ]; q = [ 1 ]; })
    (namesOf "a condition on a name that was there" [ { p = open; } { _when = unneeded; p = unneeded; } ] [ "p" ])
    (namesOf "a condition on a name that a later layer gives" [ { _when = unneeded; p = 1; } { p = append [ 1 ]; } ] [ "p" ])
    (namesOf "a condition on a name that a later layer removes" [ { _when = unneeded; p = 1; } { _remove = [ "p" ]; } ] [ ])
    (namesOf "a conditional removal of what is not there" [ { p = 1; } { _when = unneeded; _remove = [ "q" ]; } ] [ "p" ])
    (namesOf "a conditional removal of what a later layer gives" [ { p = 1; } { _when = unneeded; _remove = [ "p" ]; } { p = fallback 2; } ] [ "p" ])
    (namesOf "a conditional removal of what the same set gives" [ { p = 1; } { _when = unneeded; _remove = [ "p" ]; p = 2; } ] [ "p" ])
    (namesOf "a conditional _each" [ { p = 1; } { _when = unneeded; _each = 2; } ] [ "p" ])
    (gives "a conditional value that is replaced" [ { p = 1; } { _when = unneeded; p = 2; q = 2; } { p = 3; q = replace { r = 3; }; } ] { p = 3; q.r = 3; })
    (gives "a name that is new after a condition" [ { p = 1; } { _when = unneeded; p = 2; } { p = 3; q = append [ 3 ]; } ] { p = 3; q = [ 3 ]; })
    (map (on: kit.equals "layers that are switched by a setting beside theirs" {
        inherit on;
        ports = [ 80 ] ++ lib.optional on 443;
        tls = { inherit on; key = if on then "k" else null; };
      } (settingsOf [
        { on = open; ports = [ 80 ]; }
        ({ final, ... }: { _when = final.on; ports = append [ 443 ]; })
        ({ final, ... }: { tls = { _when = final.tls.on; key = "k"; }; })
        { inherit on; tls = { inherit on; key = fallback null; }; }
      ])) [ true false ])
    (kit.equals "prev after a false condition" { p = 2; seen = { }; } (settingsOf [ { _when = false; p = 1; } ({ prev, ... }: { p = 2; seen = prev; }) ]))
    (fails "a name under a failing condition" (builtins.attrNames (valueOf [ { _when = broken; p = 1; } ])))
    (fails "a value under a failing condition" (valueOf [ { p = 1; } { _when = broken; p = 2; } ]).p)
    (comesFrom "a conditional list" [ { p = [ 1 ]; } { _when = false; p = append [ 2 ]; } { _when = true; p = append [ 3 ]; } ] [ "p" ] "ac")
    (comesFrom "a setting under a false condition" [ { _when = false; p = 1; } ] [ "p" ] "")
  ];

  each-name = [
    (gives "_each alone" [ { _each = unneeded; } ] { })
    (gives "_each on earlier, own and later names" [ { p = [ 1 ]; } { _each = append [ 2 ]; q = append [ 3 ]; } { p = append [ 4 ]; r = append [ 4 ]; } ] { p = [ 1 2 4 ]; q = [ 2 3 ]; r = [ 2 4 ]; })
    (gives "_each in several layers" [ { _each.l = [ 1 ]; } { } { _each.l = append [ 2 ]; } { p = { }; } { _each.l = append [ 3 ]; } { q.l = prepend [ 0 ]; } ] { p.l = [ 1 2 3 ]; q.l = [ 0 1 2 3 ]; })
    (gives "_each with fallbacks and placeholders" [ { p.v = 1; } { _each = { v = fallback 2; w = open; }; } { p.w = 3; q = { v = fallback 4; w = fallback 4; }; } ] { p = { v = 1; w = 3; }; q = { v = 2; w = 4; }; })
    (gives "_each within _each" [ { _each._each.v = 1; } { p.q = { }; } { p.r.w = 2; s = { }; } ] { p = { q.v = 1; r = { v = 1; w = 2; }; }; s = { }; })
    (gives "_each that removes" [ { p = { v = 1; w = 1; }; } { _each._remove = [ "v" ]; } { q.v = 2; } ] { p.w = 1; q.v = 2; })
    (gives "_each that is replaced under a name" [ { _each = unneeded; p = 1; } { q = replace { v = 2; }; } ] { p = 1; q.v = 2; })
    (gives "_each in a set that is replaced" [ { _each.v = 1; } (replace { p = { }; }) { q = { }; } ] { p = { }; q = { }; })
    (gives "_each in a set that is updated" [ { _each.v = append [ 1 ]; p = { }; } (update lib.id) { q = { }; } ] { p.v = [ 1 ]; q = { }; })
    (gives "_each on names that are removed and come back" [ { _each.v = 1; p = { }; q = { }; r = { }; } { _remove = [ "p" "q" ]; p.w = 2; } { q.w = 3; } ] { p.w = 2; q.w = 3; r.v = 1; })
    (gives "_each with and after a removal" [ { p = [ 1 ]; q = [ 1 ]; } { _remove = [ "p" "q" ]; _each = append [ 2 ]; } { _each = append [ 3 ]; } { p = append [ 4 ]; } ] { p = [ 2 3 4 ]; })
    (gives "conditional _each" [ { _when = true; _each.v = 1; } { _when = false; _each.w = 2; p.x = 2; } { p = { }; q = { }; } ] { p.v = 1; q.v = 1; })
    (gives "_each on a name that a false condition left out" [ { _when = false; p.v = 1; q.v = 1; } { _each.w = 2; } { p = { }; } ] { p.w = 2; })
    (kit.equals "prev between _each and a later name" { p.v = 1; }
      (settingsOf [ { s = { _each.v = 1; p = { }; }; } ({ prev, ... }: { seen = prev.s; s.q = { }; }) ]).seen)
    (comesFrom "a later name" [ { _each.v = [ 1 ]; } { p.v = append [ 2 ]; } ] [ "p" "v" ] "ab")
    (comesFrom "a set that one layer gives twice" [ { _each.v = 1; p.w = 1; } ] [ "p" ] "a")
    (comesFrom "a list that one layer extends twice" [ { p = [ 1 ]; } { _each = append [ 2 ]; p = append [ 3 ]; } ] [ "p" ] "ab")
    (comesFrom "a name that nobody gave" [ { _each.v = 1; } ] [ "p" "v" ] "")
    (comesFrom "a removed name" [ { p = 1; } { _remove = [ "p" ]; _each = 2; } ] [ "p" ] "")
  ];

  final-and-prev = [
    (kit.equals "settings that read their siblings" { db = { engine = "pg"; type = "pg-15"; url = "pg-15:2"; port = 2; }; }
      (settingsOf [
        ({ final, ... }: { db = { engine = open; type = "${final.db.engine}-15"; port = 1; }; })
        ({ final, ... }: { db.url = "${final.db.type}:${toString final.db.port}"; })
        { db.engine = "pg"; db.port = 2; }
      ]))
    (kit.equals "a reference that a later layer turns round" { p = 4; q = 5; }
      (settingsOf [ ({ final, ... }: { p = final.q - 1; q = final.p + 1; }) { q = 5; } ]))
    (kit.equals "prev" { p = [ 1 2 3 ]; q = 9; seen = { p = [ 1 2 ]; q = 9; r = 9; }; r = 0; }
      (settingsOf [
        ({ final, ... }: { p = [ 1 ]; q = 9; r = final.q; s = 1; })
        { p = append [ 2 ]; _remove = [ "s" ]; }
        ({ prev, ... }: { seen = prev; p = append [ 3 ]; r = 0; })
      ]))
    (kit.equals "names that depend on prev" { p = 1; extra = true; first = { }; }
      (settingsOf [
        ({ prev, ... }: { p = 1; first = prev; })
        ({ prev, ... }: lib.optionalAttrs (prev.p == 1) { extra = true; })
      ]))
    (kit.equals "a removal that depends on final" { jobs.p = 1; quiet = true; hasQ = false; }
      (settingsOf [
        ({ final, ... }: { jobs = { p = 1; q = 2; }; quiet = false; hasQ = final.jobs ? q; })
        ({ final, ... }: { jobs._remove = lib.optional final.quiet "q"; })
        { quiet = true; }
      ]))
    (kit.equals "a completed copy of an incomplete set" { type = "pg"; hosts = [ "p" "q" "r" ]; }
      (settingsOf [
        ({ final, ... }: { template = { type = open; hosts = [ "p" ]; }; copy = final.template; })
        { copy.type = "pg"; copy.hosts = append [ "r" ]; template.hosts = append [ "q" ]; }
      ]).copy)
  ];

  errors-surface = [
    (fails "a placeholder" (valueOf [ 1 open ]))
    (fails "a placeholder in a replacing set" (valueOf [ (replace { p = open; }) ]).p)
    (fails "a placeholder read through final" (settingsOf [ ({ final, ... }: { p = open; q = builtins.isAttrs final.p; }) ]).q)
    (fails "a placeholder read through prev" (settingsOf [ { p = open; } ({ prev, ... }: { p = 1; q = builtins.isAttrs prev.p; }) ]).q)
    (fails "appending to a placeholder" (valueOf [ open (append [ 1 ]) ]))
    (fails "appending to null" (valueOf [ null (append [ 1 ]) ]))
    (fails "prepending to a set" (valueOf [ { } (prepend [ 1 ]) ]))
    (fails "updating a placeholder" (valueOf [ open (update builtins.isAttrs) ]))
    (fails "updating nothing" (valueOf [ (update builtins.isAttrs) ]))
    (fails "a set merged into a failing value" (valueOf [ broken { p = 1; } ]))
    (fails "a fallback after a failing value" (valueOf [ broken (fallback 1) ]))
  ];

  sources = [
    (comesFrom "a replaced value" [ unneeded 2 ] [ ] "b")
    (comesFrom "a list" [ unneeded [ 1 ] (append [ 2 ]) (fallback unneeded) (prepend [ 3 ]) ] [ ] "bce")
    (comesFrom "a new list" [ (append [ 2 ]) ] [ ] "a")
    (comesFrom "a set" [ { p = 1; } 1 { p = unneeded; } { q = unneeded; } ] [ ] "cd")
    (comesFrom "a setting in a set" [ { "p.q" = 1; } { p.q = 2; } ] [ "p.q" ] "a")
    (comesFrom "a setting in a replacing set" [ { p = [ 1 ]; } (replace { p = append [ 2 ]; }) ] [ "p" ] "b")
    (comesFrom "a setting in a fallback" [ open (fallback { p = 1; }) (fallback { p = 2; }) ] [ "p" ] "b")
    (comesFrom "an update" [ 0 1 (update (n: n + 1)) ] [ ] "bc")
    (comesFrom "an updated set" [ { p = 1; } (update lib.id) { q = 1; } ] [ ] "abc")
    (comesFrom "a setting in an updated set" [ { p = 1; } (update lib.id) { q = 1; } ] [ "p" ] "b")
    (comesFrom "a placeholder" [ 1 open ] [ ] "b")
    (comesFrom "a removed setting" [ { p = 1; } { _remove = [ "p" ]; } ] [ "p" ] "")
    (comesFrom "a setting that came back" [ { p = [ 1 ]; } { _remove = [ "p" ]; } { p = append [ 2 ]; } ] [ "p" ] "c")
    (comesFrom "a setting of a replaced set" [ { p = 1; } 2 ] [ "p" ] "")
    (comesFrom "a package's attribute" [ new ] [ "name" ] "")
    (kit.equals "the sources of an empty stack" [ ] ((site [ ]).sources [ ]))
    (kit.equals "the sources of everything" [ "a" "b" ] ((site [ { p = 1; } { q = 1; } ]).sources [ ]))
  ];
}

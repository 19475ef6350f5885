# Draws a site. Its shape, which decides the cost, depends on the label alone; the seed fills it in.
{ lib, kit }:
label: size:
let
  inherit (builtins) elemAt genList length;
  at = name: "${label}/${name}";
  pick = name: kit.random.pick (at name);
  take = name: kit.random.take (at name);
  between = name: kit.random.between (at name);
  hex = name: builtins.hashString "sha1" (toString (kit.random.below (at name) 1000000000));
  cycle = list: n: elemAt list (lib.mod n (length list));
  every = step: n: lib.mod n step == 0;
  numbered = count: make: genList (n: make n (toString n)) count;

  names = take "names" size.components [
    "atlas"
    "beacon"
    "codec"
    "delta"
    "ember"
    "ferry"
    "gauge"
    "hatch"
    "inlet"
    "jetty"
    "keel"
    "lagoon"
    "marsh"
    "nadir"
  ];
  nameOf = elemAt names;
  languageOf = cycle [
    "c"
    "rust"
    "rust"
    "go"
  ];
  folderOf = n: "${cycle [ "libs" "crates" "crates" "services" ] n}/${nameOf n}";
  newest = count: lib.take count (lib.reverseList names);
  libraries = [
    "openssl"
    "sqlite"
    "zstd"
    "curl"
    "libuv"
    "pcre2"
    "libgit2"
    "libyaml"
    "zeromq"
    "grpc"
  ];
  conditions = [
    (pick "unix" [
      "unix"
      "not(windows)"
      "any(unix)"
    ])
    ''not(os = "windows")''
    "any(${
      lib.concatMapStringsSep ", " (os: ''os = "${os}"'') (
        take "kernels" 3 [
          "linux"
          "darwin"
          (pick "kernel" [
            "netbsd"
            "haiku"
            "redox"
          ])
        ]
      )
    })"
    ''all(unix, not(arch = "riscv64", arch = "${
      pick "arch" [
        "mips"
        "armv7l"
        "sparc"
      ]
    }"),)''
  ];

  layouts = {
    c = [
      "CMakeLists.txt"
      "src/@.c"
      "src/io/@.c"
      "include/@.h"
      "tests/@.c"
      "build/@.o"
      "build/keep.c"
      "src/@.gen.c"
    ];
    rust = [
      "Cargo.toml"
      "src/@.rs"
      "src/net/@.rs"
      "src/build"
      "tests/@.rs"
      "target/debug/@.d"
      "docs/@.md"
      "src/c++.rs"
    ];
    go = [
      "go.mod"
      "cmd/@.go"
      "poll/@_linux.go"
      "poll/@_arm64.go"
      "poll/@_util.go"
      "tests/@_darwin.go"
      "@.log"
      "audit.log"
    ];
  };
  paths =
    lib.concatLists (
      numbered size.components (
        n: id:
        lib.imap0 (
          k: shape:
          "${folderOf n}/${
            lib.replaceStrings
              [ "@" ]
              [
                (pick "file/${id}/${toString k}" [
                  "main"
                  "util"
                  "wire"
                  "pool"
                  "auth"
                ])
              ]
              shape
          }"
        ) layouts.${languageOf n}
      )
    )
    ++ [
      "README.md"
      "proto/api.proto"
      "proto/v2/api.proto"
      "tools/release.sh"
      "result"
      "libs/result"
      "${folderOf 0}-old/notes.md"
    ];

  component =
    n: id:
    let
      earlier = lib.unique (
        lib.filter (k: k >= 0 && k < n) [
          (n - 2)
          (n - 3)
          (n / 2 - 1)
        ]
      );
      extra = nameOf (n - 1);
      own = {
        folder = folderOf n;
      };
    in
    lib.nameValuePair (nameOf n) {
      language = languageOf n;
      version = "${toString (between "major/${id}" 0 4)}.${toString (between "minor/${id}" 0 30)}.0";
      size = between "size/${id}" 2 40;
      published = n >= size.components - size.published;
      supported =
        if n == size.components - 1 then
          ''not(os = "windows")''
        else if n == size.components - 3 then
          ''any(unix, width = "32")''
        else
          null;
      libraries = [
        (cycle libraries n)
      ]
      ++ lib.optional (every 3 n) (
        pick "library/${id}" [
          "xz"
          "lz4"
          "bzip2"
        ]
      );
      tools = lib.optional (n == 5) "protobuf";
      dependencies =
        map (
          k:
          {
            name = nameOf k;
          }
          // lib.optionalAttrs (every 3 (n + k)) { when = cycle conditions n; }
          // lib.optionalAttrs (every 2 k) {
            defaults = false;
            features = [
              (pick "wants/${id}/${toString k}" [
                "simd"
                "trace"
              ])
            ];
          }
        ) earlier
        ++ lib.optional (n > 0) {
          name = extra;
          optional = true;
        };
      features = {
        default = [ "tls" ];
        tls = map (k: "${nameOf k}/tls") (lib.take 1 earlier) ++ lib.optional (n > 0) "${extra}?/trace";
        trace = [ ];
        simd = [ ];
        ${
          pick "extra/${id}" [
            "async"
            "cli"
            "json"
            "serde"
            "unstable"
          ]
        } =
          [
            (pick "implies/${id}" [
              "trace"
              "simd"
            ])
          ];
        full = [
          "tls"
          (pick "full/${id}" [
            "simd"
            "trace"
          ])
        ]
        ++ lib.optional (n > 0) (if every 2 n then "dep:${extra}" else "${extra}/simd");
      };
      files = cycle [
        {
          from = own;
          without.glob = "**/*.md";
        }
        {
          union = [
            own
            { folder = "proto"; }
            { folder = "${folderOf n}/src"; }
          ];
        }
        {
          intersection = [
            own
            {
              extensions = [
                "c"
                "h"
                "rs"
                "go"
                "toml"
                "mod"
              ];
            }
          ];
        }
      ] n;
    };

  tools = numbered size.tools (_: id: "tool${id}");
  locked = name: repo: {
    owner = "forge";
    inherit repo;
    rev = hex "rev/${name}";
    lastModified = 1790000000 - 86400 * between "age/${name}" 1 400;
  };
  base = name: {
    kind = "base";
    locked = locked name "base";
    pins = lib.genAttrs [ "zlib" "openssl" ] (
      package: "3.${toString (between "pin/${name}/${package}" 0 99)}"
    );
  };
  helpers = numbered size.helpers (_: id: "helper${id}");
  nodes = {
    root.inputs =
      lib.genAttrs (
        tools
        ++ [
          "base"
          "helper0"
        ]
      ) lib.id
      // {
        legacy = [
          "tool1"
          "base"
        ];
      };
    base = base "base";
    base_2 = base "base_2";
    forgotten.locked = locked "forgotten" "compat";
  }
  // lib.listToAttrs (
    numbered size.tools (
      n: id:
      lib.nameValuePair "tool${id}" {
        kind = "tool";
        locked = locked "tool${id}" (cycle [ "treefmt" "hooks" "deploy" "docgen" "secrets" ] n);
        libraries = [ (cycle [ "libyaml" "pcre2" "jansson" ] n) ];
        inputs = {
          base =
            if n == 1 then
              "base_2"
            else if n == 3 then
              [ "legacy" ]
            else
              [ "base" ];
          utils = if n == 4 then pick "utils" (lib.drop 4 helpers) else cycle helpers (n / 2);
        }
        // lib.optionalAttrs (n > 1) { runner = [ "tool${toString (n - 2)}" ]; };
      }
    )
  )
  // lib.listToAttrs (
    numbered size.helpers (
      n: id:
      lib.nameValuePair "helper${id}" {
        locked = locked "helper${id}" (
          pick "repo/${id}" [
            "utils"
            "systems"
            "compat"
            "parts"
          ]
        );
        inputs =
          lib.optionalAttrs (n + 1 < size.helpers) { next = "helper${toString (n + 1)}"; }
          // lib.optionalAttrs (n + 2 < size.helpers && every 2 n) {
            also = [ "helper0" ] ++ genList (_: "next") (n + 2);
          };
      }
    )
  );

  workflow = id: axes: {
    axes = lib.mapAttrs (axis: kit.random.shuffle (at "axis/${id}/${axis}")) axes;
    exclude = [
      {
        system = pick "x1/${id}" axes.system;
        suite = "vm";
      }
      {
        compiler = pick "x2/${id}" axes.compiler;
        variant = "asan";
      }
      {
        compiler = "gcc";
        colour = "never";
      }
    ];
    include = [
      { timeout = "30"; }
      {
        suite = pick "i1/${id}" axes.suite;
        timeout = "90";
      }
      {
        system = "riscv64-linux";
        suite = "unit";
      }
      { system = "i686-linux"; }
    ];
    paths = [
      "${
        pick "p1/${id}" [
          "libs"
          "crates"
          "services"
        ]
      }/**"
      "!**/*.md"
      "!**/tests/**"
      "**/tests/${
        pick "p2/${id}" [
          "m"
          "u"
          "w"
        ]
      }*"
    ];
  };
in
{
  inherit (size) systems cross variants;
  now = 1790000000;
  staleAfterDays = between "stale" 180 220;
  heavyFolderBytes = between "heavy" 20000 30000;
  builders = 3;
  lock = {
    root = "root";
    inherit nodes;
  };
  components = lib.listToAttrs (numbered size.components component);
  files = lib.imap0 (
    n: path:
    {
      inherit path;
      hash = lib.substring 0 12 (
        hex "content/${
          if every 8 n then
            pick "copy/${toString n}" [
              "a"
              "b"
              "c"
            ]
          else
            path
        }"
      );
      size = between "bytes/${path}" 100 9000;
    }
    // lib.optionalAttrs (lib.hasSuffix ".sh" path || every 13 n) { executable = true; }
  ) paths;
  ignores = {
    "" = [
      "# Build products"
      "build/"
      "/result"
      "*.log"
      ""
      "!keep.c"
      "*.${
        pick "idle" [
          "swp"
          "bak"
          "tmp"
        ]
      }"
    ];
    crates = [ "*/target" ];
    ${folderOf 0} = [ "src/**/*.gen.c" ];
    ${folderOf 3} = [ "!audit.log" ];
  };
  formatters = lib.take 2 tools;
  formatted = {
    tool0.extensions = [
      "rs"
      "toml"
    ];
    tool1 = {
      from.glob = "libs/**";
      without.extensions = [ "txt" ];
    };
  };
  overlays = numbered size.overlays (
    n: id: {
      when = cycle ([ null ] ++ conditions ++ [ ''env = "musl"'' ]) n;
      edits =
        map
          (package: {
            inherit package;
            patches = [ "${lib.substring 0 6 (hex "patch/${id}/${package}")}.patch" ];
          })
          [
            (cycle libraries n)
            (cycle [ "zlib" "openssl" "libpng" "expat" ] n)
          ]
        ++ lib.optional (n == 1) {
          package = "curl";
          swap.openssl = "libressl";
        }
        ++ lib.optional (every 2 n) {
          package = "sqlite";
          version = "3.${toString (between "sqlite/${id}" 47 60)}";
        };
    }
  );
  shells = {
    minimal = {
      extends = [ ];
      components = [ (nameOf 0) ];
      tools = [ "tool0" ];
      env.EDITOR = pick "editor" [
        "vi"
        "nano"
      ];
    };
    backend = {
      extends = [ "minimal" ];
      components = [ (nameOf 3) ];
      tools = [ (lib.last tools) ];
      env.LOG = "debug";
    };
  }
  // lib.optionalAttrs (size.components > 5) {
    default = {
      extends = [
        "backend"
        "minimal"
      ];
      components = newest 1;
      tools = [ "tool3" ];
      env.LOG = pick "log" [
        "info"
        "warn"
      ];
    };
  };
  images = lib.genAttrs size.images (variant: {
    inherit variant;
    components = newest 2;
    extras = [
      "tzdata"
      "curl"
    ];
    maxLayers = between "layers/${variant}" 5 12;
  });
  workflows = lib.mapAttrs workflow size.workflows;
  needs = {
    vm = [ "kvm" ];
    bench = [
      "quiet"
      "large"
    ];
  };
  runners = numbered 6 (
    n: id: {
      name = "pool-${id}";
      system = cycle [ "x86_64-linux" "aarch64-linux" "aarch64-darwin" ] n;
      when = cycle [ null ''width = "64"'' ''not(env = "musl")'' null ] n;
      labels = take "labels/${id}" 2 [
        "kvm"
        "quiet"
        "large"
      ];
      price = between "price/${id}" 1 4;
    }
  );
  owners = [
    {
      pattern = "**";
      teams = [ "core" ];
    }
  ]
  ++ numbered size.components (
    n: id: {
      pattern = if every 3 n then "${folderOf n}/*" else folderOf n;
      teams = take "owners/${id}" 2 [
        "storage"
        "network"
        "infra"
        "api"
        "edge"
      ];
    }
  )
  ++ [
    {
      pattern = "**/*.md";
      teams = [ ];
    }
  ];
  pullRequests = numbered size.requests (
    _: id: {
      number = between "number/${id}" 1000 9999;
      changed = take "changed/${id}" 3 paths ++ [ "tools/new-${id}.sh" ];
    }
  );
  released = newest 2;
  watched = take "watched" size.watched [
    "libssh2"
    "gmp"
    "expat"
    "libyaml"
    "libuv"
    "mpfr"
    "ncurses"
    "lz4"
    "snappy"
    "m4"
  ];
  knownPlatforms =
    lib.concatMap
      (
        cpu:
        map (rest: "${cpu}-${rest}") [
          "linux"
          "linux-musl"
          "darwin"
          "windows"
        ]
      )
      [
        "x86_64"
        "armv7l"
        "riscv64"
      ]
    ++ lib.optional (size.components < 5) "x86_64-freebsd";
  queue = {
    overhead = between "overhead" 20 60;
    longest = 4;
    entries = numbered size.queue (
      n: id: {
        number = 100 + n;
        risk = between "risk/${id}" 0 9;
        touches = take "touches/${id}" 2 names;
      }
    );
  };
  # A few slow tests among many quick ones. Each suite's seconds are a shuffle of one list.
  suites = lib.genAttrs size.suites (suite: {
    count = 5;
    tests =
      lib.imap0
        (n: seconds: {
          name = "${suite}-${toString n}";
          inherit seconds;
        })
        (
          lib.concatLists (
            numbered 6 (
              _: id:
              take "quick/${suite}/${id}" 4 [
                1
                2
                3
                (between "slow/${suite}/${id}" 4 9)
              ]
              ++ [ 150 ]
            )
          )
        );
  });
  store = {
    sizes = lib.listToAttrs (
      numbered 20 (
        n: id: lib.nameValuePair "path${id}" (if n == 19 then 95 else between "path/${id}" 8 16)
      )
    );
    log = numbered size.log (
      n: id: "path${toString (between "log/${id}" 0 (if every 2 n then 19 else 6))}"
    );
    disks = numbered size.disks (n: id: 60 + 20 * n + between "disk/${id}" 0 9);
  };
  nightly = rec {
    axes = lib.getAttrs size.nightly {
      system = [
        "x86_64-linux"
        "aarch64-linux"
        "aarch64-darwin"
      ];
      compiler = [
        "gcc"
        "clang"
      ];
      variant = [
        "release"
        "debug"
        "asan"
      ];
      suite = [
        "unit"
        "vm"
        "bench"
      ];
      database = [
        "sqlite"
        "postgres"
      ];
    };
    runs =
      let
        rows = lib.foldl' (
          found: axis: lib.concatMap (row: map (value: row // { ${axis} = value; }) axes.${axis}) found
        ) [ { } ] size.nightly;
        broken = lib.mapAttrs (axis: pick "broken/${axis}") axes;
      in
      lib.imap0 (n: row: {
        inherit row;
        failed = n == 0 || row.system == broken.system && row.suite == broken.suite;
      }) (take "ran" (length rows * 3 / 4) rows);
  };
  usage = {
    inherit (size) minutes;
    reservedPrice = 2;
    onDemandPrice = between "demand" 4 7;
    jobs = numbered (size.minutes / 12) (
      n: id: rec {
        start = 12 * n + between "start/${id}" (-20) 20;
        end = start + between "length/${id}" 0 90;
        cores = cycle [ 2 4 8 1 ] n;
      }
    );
  };
  stages =
    let
      stage = elemAt (take "stages" size.stages (numbered 90 (_: id: "stage${id}")));
    in
    lib.listToAttrs (
      numbered size.stages (
        n: id:
        lib.nameValuePair (stage n) (
          map stage (
            lib.optionals (n > 2) (
              lib.unique [
                (n - 3)
                (n - 1 - lib.mod n 2)
                (between "needs/${id}" (n / 2) (n - 1))
              ]
            )
          )
        )
      )
    );
  history =
    let
      commit = n: lib.substring 0 7 (hex "commit/${toString n}");
    in
    {
      commits = numbered size.commits (
        n: id: {
          id = commit n;
          parents = map commit (
            if n == 0 then
              [ ]
            else if n < 3 then
              [ 0 ]
            else
              [ (n - 3) ]
              ++ lib.optional (every 4 n) (n - 2)
              ++ lib.optional (every 5 n) (n - between "merged/${id}" 4 5)
          );
          touches = take "commit/${id}/touches" (lib.mod n 3) names;
        }
      );
      main = commit (size.commits - 1);
      branches = {
        next = commit (size.commits - 2);
        fix = commit (size.commits - 3);
        stable = commit (size.commits / 2 + between "stable" (-1) 1);
      };
    };
  move =
    let
      chunks = id: numbered 10 (_: k: "c${toString (between "chunk/${id}/${k}" 0 39)}");
    in
    {
      threshold = 50;
      removed = numbered size.moved (
        _: id: {
          path = "old/${id}.rs";
          chunks = chunks id;
        }
      );
      added = kit.random.shuffle (at "added") (
        numbered size.moved (
          n: id: {
            path = "new/${id}.rs";
            chunks =
              lib.take (if n == 0 then 2 else between "kept/${id}" 7 9) (chunks (if n == 1 then "2" else id))
              ++ lib.take 2 (chunks "new${id}");
          }
        )
      );
    };
  releases = {
    count = 4 * size.eras;
    withdrawn = numbered size.eras (n: id: 4 * n + between "withdrawn/${id}" 1 4);
    consumers =
      numbered (3 * size.eras) (
        n: id: {
          name = "consumer${id}";
          oldest = 4 * (n / 3) + 1 - (if every 3 n then 0 else between "oldest/${id}" 0 3);
          newest = 4 * (n / 3) + 4 + (if every 3 n then 0 else between "newest/${id}" (-2) 3);
        }
      )
      ++ [
        {
          name = "future";
          oldest = 90;
          newest = 99;
        }
      ];
  };
  uses = lib.imap0 (n: instance: {
    inherit instance;
    component = nameOf (2 + lib.mod n 2);
    library = cycle [ "zlib" "expat" "openssl" ] n;
    patch = "${lib.substring 0 8 (hex "use/${toString n}")}.patch";
    features = cycle [
      [ "full" ]
      [
        "trace"
        "simd"
        "trace"
      ]
      [ "missing" ]
    ] n;
  }) size.uses;
}

# Draws one site: a catalogue, a policy, the teams' overlays and what they ask of the set.
# Sizes and the shapes of the graphs are fixed, so that the cost moves little with the seed.
{ lib, kit }:
id: size:
let
  inherit (builtins) elemAt genList length;
  inherit (lib) mod optional optionalAttrs;
  draw = lib.mapAttrs (
    _: function: label:
    function "${id}/${label}"
  ) kit.random;
  inherit (draw)
    between
    pick
    shuffle
    take
    ;
  words = lib.splitString " ";
  nth = list: index: elemAt list (mod index (length list));
  numbered = count: make: genList (index: make index (toString index)) count;
  every =
    period: offset: index:
    mod index period == offset;
  number =
    label: low: high:
    toString (between label low high);
  digest = label: builtins.hashString "sha256" (number label 0 999999999);

  stems = shuffle "stems" (words "arc bit cog dex elm fig gem hub ink jot kip lum mox nib orb pax");
  endings = shuffle "endings" (words "io db fs ui ml rt gl") ++ [ "++" ];
  nameOf =
    index:
    lib.optionalString (every 3 0 index) "lib"
    + nth stems index
    + lib.optionalString (every 4 1 index) "-"
    + nth endings (index / 16);
  majors = numbered size.packages (index: n: between "major/${n}" 2 7);
  major = index: toString (elemAt majors index);
  late = back: size.packages - back;

  handles = numbered 18 (
    index: n: nth (words "ada Bo cy Dee eli fay") index + number "handle/${n}" 1 9 + n
  );
  vocabulary = shuffle "vocabulary" (
    words "parser parsers streaming stream compression images fast small portable bindings toolkit server client codec caching cache queue protocols tracing logger scheduler HTTP/2 TLS JSON storage indexes crypto terminal fonts audio"
  );
  licences = [
    "MIT"
    "Apache-2.0"
    "MIT OR Apache-2.0"
    "BSD-3-Clause"
    "(MPL-2.0 OR ISC) AND Zlib"
    "mit"
    "LGPL-2.1-only"
    "GPL-2.0-only WITH Classpath-exception-2.0 OR BSD-2-Clause"
    "AGPL-3.0-only OR BUSL-1.1 AND MIT OR Zlib"
    "ISC"
    "GPL-3.0-or-later"
  ];
  features = shuffle "features" (words "tls ipv6 docs zstd-io gui jit");

  # Each package needs earlier ones only.
  requirement =
    from: index:
    nameOf index
    + nth [
      ""
      " >=${major index}"
      ""
      " ^${major index}.0"
      ""
      " >=1.9 <${major index}.40 !=1.10"
      ""
      "  >1-rc1 <=9"
    ] (from + index);
  needs =
    index: others:
    map (requirement index) (lib.unique (lib.filter (other: other >= 0 && other < index) others));

  sound =
    index: n:
    {
      name = nameOf index;
      version =
        "${major index}.${number "minor/${n}" 1 9}"
        + nth [ ".${number "patch/${n}" 0 20}" "" ".0" ".1-rc2" ".04.1" ] index;
      kind =
        if every 13 9 index then
          "rust"
        else
          nth (words "autotools cmake meson cmake go autotools meson") index;
      description = lib.concatStringsSep " " (
        take "description/${n}" 3 vocabulary
        ++ [
          (nth (words "for and with") index)
          (nth vocabulary index)
        ]
      );
      license = nth licences index;
      url = nth [
        "mirror://gnu/@pname@/@pname@-@version@.tar.xz"
        "https://code.example/@pname@/v@version@.tar.gz?raw=1"
        "mirror://desktop/@major@.@minor@/@pname@-@version@.tgz"
      ] index;
      hash = nth [
        lib.id
        lib.id
        lib.toUpper
        lib.id
        (hex: "sha256-${lib.substring 0 43 hex}=")
      ] index (digest "hash/${n}");
      minutes = between "minutes/${n}" 1 40;
      maintainers = nth [
        [ "@core" ]
        [ (nth handles index) ]
        [
          "@media"
          (lib.toUpper (nth handles index))
        ]
        [ ]
        (take "maintainers/${n}" 2 handles)
      ] index;
      depends = needs index ([ (index / 2) ] ++ optional (index < late 12) (index - 9 - mod index 5));
      propagates = needs index (
        optional (!every 3 0 index) (index / 3) ++ optional (every 4 2 index) (index / 2 - 1)
      );
      tools = needs index (optional (every 2 1 index) (mod (index / 2) 6));
      releases = numbered (mod index 4) (
        k: m:
        "${toString (elemAt majors index + k / 2)}.${number "release/${n}/${m}" 10 60}"
        + nth [ "" ".0" "" "-beta1" "" ] (index + k)
      );
    }
    // optionalAttrs (every 2 0 index) {
      features = {
        ${nth features (index / 2)} = {
          default = every 4 0 index;
          depends = needs index [ (index / 4) ];
        };
        ${nth features (index / 2 + 1)} = {
          default = true;
          platforms = [ (nth [ "linux" "64bit+elf" "darwin" ] index) ];
        };
      };
    }
    // optionalAttrs (every 5 2 index) {
      patches = [
        {
          file = "a-fix build.patch";
          after = [
            "cve-${number "cve/${n}" 100 999}.patch"
            "musl.patch"
          ];
        }
        {
          file = "cve-${number "cve/${n}" 100 999}.patch";
          versions = nth [ "<${major index}.30" "~${major index}.0" ] index;
        }
        {
          file = "musl.patch";
          platforms = [
            "musl"
            "arm+darwin"
          ];
        }
      ];
    }
    // optionalAttrs (every 13 9 index) {
      crates = [
        "${crateName (size.crates - 1 - mod index 3)} ^1"
        "${crateName (mod index 4)} ${nth [ "~0.3" "==1.4.0" ] index}"
        "unpublished ^1"
      ];
    }
    // optionalAttrs (every 5 4 index) {
      programs = [
        (nameOf index)
        (pick "program/${n}" (words "convert serve dump"))
      ];
    }
    // optionalAttrs (every 7 3 index) {
      hardening = nth [
        [ "pie" ]
        [
          "-relro"
          "shadowstack"
        ]
        [
          "-pic"
          "pie"
        ]
        [
          "-format"
          "format"
          "-fortify"
        ]
      ] index;
    }
    // optionalAttrs (every 6 1 index) {
      env = {
        JOBS = between "jobs/${n}" 1 9;
        ${pick "variable/${n}" (words "LANG TZ CC")} = "own";
      };
    }
    // optionalAttrs (index > late 30 && every 3 0 index) {
      platforms = nth [
        [ "linux" ]
        [
          "x86+linux"
          "darwin"
        ]
        [
          "64bit+unix"
          "windows"
        ]
        [ "all" ]
      ] (index / 3);
    }
    // optionalAttrs (index > late 30 && every 7 0 index) {
      badPlatforms = [
        "musl"
        "32bit"
      ];
    };

  # Nothing needs the last packages, so a mistake in one costs the same wherever it falls.
  mistakes = shuffle "mistakes" [
    {
      broken = true;
      description = "The old ${pick "old" vocabulary}.";
    }
    {
      license = "BUSL-1.1";
      homepage = "none";
    }
    {
      license = "AGPL-3.0-only AND MIT";
      description = "";
    }
    {
      license = "WTFPL";
      maintainers = [
        "nobody"
        "@nowhere"
      ];
    }
    { depends = [ (lib.substring 1 20 (nameOf 3)) ]; }
    { tools = [ "${nameOf 2}s" ]; }
    {
      depends = [ "old-${nameOf 1} >=1" ];
      url = "mirror://gone/@pname@.zip";
    }
    {
      depends = [ "${nameOf 4} <1.0" ];
      hash = "unknown";
      platforms = [
        "linux"
        "hurd"
      ];
    }
    {
      hash = lib.toUpper (digest "hash/0");
      url = "ftp://old.example/@pname@.tar";
      env.DEBUG = true;
    }
  ];
  package =
    index: n: sound index n // optionalAttrs (index >= late 9) (elemAt mistakes (index - late 9));

  crateName = index: nth stems (index + 5) + nth [ "_core" "-sys" "" ] index;
  crates = lib.concatLists (
    numbered size.crates (
      index: n:
      lib.imap0
        (
          k: version:
          {
            inherit version;
            name = crateName index;
            license = nth licences (index + 2);
            depends = map (other: "${crateName other} ${nth [ "^1.0" "^0.3" ">=1.2 <2" ] (index + other)}") (
              lib.filter (other: other >= 0) [
                (index - 3)
                (index - 4)
              ]
            );
          }
          // optionalAttrs (k == 2 || (k == 3 && every 3 0 index)) { yanked = true; }
        )
        [
          "0.3.${number "crate/${n}/old" 0 9}"
          "1.${number "crate/${n}/middle" 5 9}.1"
          "1.4"
          "1.${number "crate/${n}/new" 10 19}.0"
        ]
    )
  );

  moduleName =
    index:
    nth [ "Py" "" "py_" "Zope." ] index + nth stems (index + 9) + nth [ "" "__Tools" ] (index / 16);
  moduleKey =
    index:
    nth [ "py" "" "py-" "zope-" ] index + nth stems (index + 9) + nth [ "" "-tools" ] (index / 16);
  modules = numbered size.modules (
    index: n:
    let
      version = "${number "module/${n}" 2 9}.${number "module/${n}/minor" 0 20}";
    in
    {
      inherit version;
      name = moduleName index;
      hash = digest "module/${n}/hash";
      license = nth licences index;
      libraries = optional (every 2 1 index) (nameOf (mod index 7));
      requires =
        optional (index > 0) "${moduleName (index / 2)}${nth [ ">=1.0" "" " >= 1.5, <100" ] index}"
        ++
          optional (index > 2)
            "${lib.toUpper (moduleKey (index - 3))} ; ${
              nth [
                "python_version < '3.12'"
                "sys_platform == 'linux' and platform_machine != 'aarch64'"
                "sys_platform == 'darwin' or python_version >= '3.12'"
              ] index
            }";
      wheels = map (tag: "${nth stems (index + 9)}-${version}-${tag}.whl") (
        nth [
          [ "py2.py3-none-any" ]
          [
            "cp38-abi3-manylinux_2_17_x86_64.manylinux2014_x86_64"
            "cp312-cp312-manylinux_2_${number "glibc/${n}" 18 31}_x86_64"
            "cp311-cp311-macosx_11_0_arm64"
          ]
          [ ]
          [
            "py3-none-any"
            "cp39-abi3-musllinux_1_1_aarch64"
            "cp312-cp312-manylinux_2_39_x86_64"
          ]
          [ "py3-none-any" ]
        ] index
      );
    }
  );
in
{
  catalogue = {
    inherit crates;
    primaryTarget = "server";
    targets = lib.getAttrs size.targets {
      server.host = "x86_64-linux";
      laptop.host = "aarch64-darwin";
      edge = {
        host = "aarch64-linux-musl";
        build = "x86_64-linux";
      };
    };
    # One name is listed twice.
    packages = [
      (sound 5 "5" // { version = "0.1"; })
    ]
    ++ shuffle "order" (numbered size.packages package);
    python = {
      inherit modules;
      interpreters = lib.getAttrs size.pythons {
        python311 = "3.11.9";
        python312 = "3.12.4";
      };
    };
    aliases = {
      "old-${nameOf 1}" = nameOf 1;
      "older-${nameOf 1}" = "old-${nameOf 1}";
      "gone-${nameOf 2}" = null;
      ${nameOf 7} = nameOf 8;
    };
    people = lib.imap0 (
      index: handle:
      {
        inherit handle;
        email = "${handle}@example.org";
      }
      // optionalAttrs (every 8 5 index) { left = true; }
    ) handles;
    teams = {
      core = lib.take 3 handles;
      media = [
        "@core"
        (nth handles 5)
        (nth handles 7)
        (nth handles 1)
      ];
      python = [
        (nth handles 9)
        (nth handles 12)
      ];
    };
    mirrors = {
      gnu = [
        "https://ftp.example/gnu/"
        "https://${pick "mirror" stems}.example/gnu"
      ];
      desktop = [
        "mirror://gnu/desktop"
        "https://ftp.example/gnu/desktop/"
      ];
      python = [ "https://files.example/packages" ];
    };
    profiles = [
      {
        env = {
          LANG = "C.UTF-8";
          TZ = "UTC";
          SOURCE_DATE_EPOCH = between "epoch" 100000 999999;
          CFLAGS = [ "-O2" ];
        };
      }
      {
        platforms = [ "darwin" ];
        env = {
          MACOSX_DEPLOYMENT_TARGET = "${number "macos" 11 14}.0";
          RANLIB = null;
        };
      }
      {
        platforms = [
          "linux+musl"
          "32bit"
        ];
        env.CFLAGS = [ "-Os" ];
      }
      {
        kinds = [
          "go"
          "rust"
        ];
        env = {
          CGO_ENABLED = 0;
          CXX = null;
        };
      }
    ];
    advisories = numbered (size.packages / 3) (
      index: n:
      let
        target = mod (index * 7 + 3) size.packages;
      in
      {
        id = "DSA-${number "advisory/${n}" 100 999}-${n}";
        package = if index == 4 then "unpackaged" else nameOf target;
        affected = nth [ "<${major target}.10" "<1.5" ">=${major target} <${major target}.35" ] index;
        severity =
          if target >= late 14 || index == 0 then
            pick "severity/${n}" [
              "high"
              "critical"
            ]
          else
            pick "severity/${n}" [
              "low"
              "medium"
            ];
      }
      // optionalAttrs (every 7 5 index) { withdrawn = true; }
    );
    bundles = {
      base = {
        include = [
          "lib*${elemAt endings 0}"
          "lib*${elemAt endings 2}"
          "!${nameOf 0}"
          "*-${elemAt endings 1}"
        ];
        layers = between "layers" 4 9;
      };
      apps = {
        include = [
          "???${elemAt endings 3}"
          "app-*"
          "python312Packages.zope-*"
        ];
        layers = 12;
      };
      none = {
        include = [
          "li.*"
          "*++"
          "!*+"
        ];
        layers = 2;
      };
    };
    workers = shuffle "workers" (numbered 6 (_: n: "worker-${n}"));
  };

  config = {
    cores = between "cores" 2 9;
    licences = {
      allowUnfree = [
        "lib*"
        "!*-*"
        (nameOf (late 2))
      ];
      block = [
        "AGPL-*"
        "SSPL-?.0"
      ];
    };
    security.permit = [
      "${nameOf 3}-*"
      "${nameOf (late 4)}-?.*"
    ];
    mirrors.gnu = [ "https://cache.example/gnu" ];
  }
  // size.config;

  overlays = [
    {
      how = "stamp";
      package = nameOf 6;
      text = pick "stamp" vocabulary;
    }
    {
      how = "bump";
      package = nameOf 6;
      version = "${major 6}.${number "bump" 20 29}";
    }
    {
      how = "enable";
      package = nameOf 10;
      feature = nth features 5;
    }
    {
      how = "vary";
      package = nameOf 8;
      input = nameOf 4;
      attrs.env.VARIANT = pick "variant" stems;
    }
    {
      how = "relabel";
      package = nameOf 9;
      meta = {
        license = "Zlib AND (ISC OR MIT)";
        maintainers = [
          "@media"
          "@python"
        ];
        platforms = [ "unix+little-endian" ];
      };
    }
    {
      how = "relabel";
      package = nameOf (late 10);
      meta = {
        homepage = "http://plain.example";
        priority = 5;
      };
    }
    {
      how = "tune";
      package = nameOf 7;
      attrs = {
        env = {
          TZ = null;
          UNSET = null;
          CFLAGS = [ "-g" ];
        };
        flags.configure = [
          "--title=it's @pname@"
          ""
          "--mail=a@b@version@"
        ];
        hooks.after-install = [
          [
            "ln"
            "-s"
            "@source@"
            "@out@/${pick "link" stems}"
          ]
        ];
      };
    }
  ];

  uses = {
    targets = size.asked;
    application = "app-${pick "application" stems}";
    libraries = map nameOf [
      4
      8
      9
    ];
    library = nameOf 10;
    feature = nth features 5;
    experiment = {
      how = "bump";
      package = nameOf 2;
      version = "${major 2}.${number "experiment" 30 39}";
    };
    python = "python312Packages";
    module = moduleKey 3;
    pinnedModule = moduleKey 1;
  };
}

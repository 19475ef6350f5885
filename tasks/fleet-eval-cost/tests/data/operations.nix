# The parts of an inventory beyond its hosts, services and people.
{
  lib,
  draw,
  size,
  siteNames,
  words,
  packages,
  tags,
  jobs,
  core,
}:
let
  inherit (draw) between pick take;
  inherit (lib) mod;
  nth = list: index: builtins.elemAt list (mod index (builtins.length list));
  exactly = count: make: builtins.genList (index: make index (toString index)) count;
  # `count` is for the large inventory. The others have fewer, or none.
  scaled = count: (count * size.hosts + 89) / 90;
  several = count: exactly (scaled count);
  named =
    count: name: make:
    lib.listToAttrs (several count (index: n: lib.nameValuePair (name index n) (make index n)));
  text =
    label: low: high:
    toString (between label low high);
  date =
    label: years:
    "${toString (pick "${label}/year" years)}-${
      lib.fixedWidthNumber 2 (between "${label}/month" 1 12)
    }-${lib.fixedWidthNumber 2 (between "${label}/day" 1 28)}";

  month = "${
    toString (
      pick "year" [
        2027
        2028
      ]
    )
  }-${
    pick "month" [
      "01"
      "02"
      "12"
    ]
  }";
  people = several 7 (index: _: nth words index);
  title = index: n: "${nth words index}-${nth [ "down" "slow" "full" ] index}";
  vocabulary =
    words
    ++ jobs
    ++ tags
    ++ siteNames
    ++ lib.concatMap (word: [
      "${word}s"
      "re-${word}"
      "${word}d."
    ]) (words ++ jobs);
  switch = index: if index == 0 then "core" else "${nth siteNames index}-sw${toString index}";
  candidate = index: "${nth words index}${toString index}";
  migration = index: "${nth words (index * 3)}-${toString index}";
  image = index: "${nth jobs index}-${toString index}";
  library = index: "${nth packages index}${toString (mod index 3)}";

  route =
    label: depth:
    {
      receiver = "${pick "${label}/receiver" words}-${toString depth}";
      match = lib.optionalAttrs (depth > 0) {
        ${nth [ "" "team" "site" "severity" ] depth} = pick "${label}/match" (
          nth [
            [ ]
            (lib.take 4 words)
            (lib.take 3 siteNames)
            [
              "page"
              "mail"
            ]
          ] depth
        );
      };
    }
    // lib.optionalAttrs (depth < 3) {
      routes = exactly (5 - depth) (_: n: route "${label}/${n}" (depth + 1));
    };

  # Some names are gone, some are new, and near the end two have changed places.
  earlier =
    kind:
    let
      names = lib.catAttrs "name" core.${kind};
      count = builtins.length names;
    in
    lib.concatLists (
      lib.imap0 (
        index: name:
        if index == count - 3 then
          [ ]
        else if index == count - 1 && count > 3 then
          [
            name
            (nth names (count - 3))
          ]
        else if mod index 13 == 2 then
          [ "old-${text "old/${name}" 1 99}" ]
        else
          lib.optional (mod index 17 != 5) name
      ) names
    );
in
{
  today = "${month}-${text "today" 10 20}";
  deployed = lib.genAttrs (
    [ "hosts" ]
    ++ lib.optionals (size.hosts > 10) [
      "services"
      "users"
    ]
  ) earlier;
  jobs = several 14 (
    index: n: {
      name = "${nth words index}-${n}";
      lock = nth jobs (mod index 3);
      minutes = between "job/${n}/minutes" 1 4;
      schedule = nth [
        "${text "job/${n}" 0 59} *"
        "${text "job/${n}" 0 29}-59/30 8-18"
        "45,${text "job/${n}" 0 30},45 */3"
        "*/20 22,1-4,3"
        "${text "job/${n}" 0 59} ${text "job/${n}/hour" 0 23}"
      ] index;
    }
  );
  certificates = several 16 (
    index: n: {
      id = "cert-${n}";
      issued = date "certificate/${n}" [
        2024
        2026
        2027
      ];
      days = pick "certificate/${n}/days" [
        90
        365
        825
      ];
      names = [
        "${nth [ "*" "web-*" "a?i*" "*-n*" "mail" ] index}.${nth siteNames index}.${core.domain}"
        (nth [ "*.${core.domain}" "*1.*.${core.domain}" "www+${n}.example" ] index)
      ];
    }
  );
  oncall = {
    inherit people;
    days = scaled 42;
    leave = several 6 (
      index: n: {
        person = nth people index;
        from = "${month}-${text "leave/${n}" 10 28}";
        days = between "leave/${n}/days" 3 9;
      }
    );
  };
  hypervisors = several 12 (
    index: n: {
      name = "hv${n}";
      cores = nth [ 24 32 16 ] index;
      memory = nth [ 128 96 ] index;
    }
  );
  guests = several 60 (
    index: n: {
      name = "vm${n}";
      cluster = nth words index;
      cores = between "guest/${n}/cores" 2 8;
      memory = 4 * between "guest/${n}/memory" 1 9;
    }
  );
  blocked = several 44 (
    index: n:
    "${toString (between "blocked" 11 200)}.${toString (mod (index / 4) 3)}.${
      toString (index / 4 * 16 + between "blocked/${toString (index / 4)}" 0 15)
    }.${
      nth [
        "0/26"
        "64/26"
        (text "blocked/${n}/host" 100 255)
        "200/29"
      ] index
    }"
  );
  cache = {
    shards = scaled 128;
    pointsPerHost = 24;
  };
  policy = several 26 (
    index: n: {
      action = pick "policy/${n}/action" [
        "permit"
        "deny"
      ];
      protocol = nth [ "any" "tcp" "udp" ] index;
      from = "172.${toString (16 + mod index 4)}.${text "policy/${n}/net" 0 3}.0/${
        if index < 6 then "16" else "24"
      }";
      ports = nth [
        "8000-8040,8041-8120"
        "22,443"
        "${text "policy/${n}/low" 8020 8030}-8090"
        "443,8100-${text "policy/${n}/high" 8115 8125}"
        "20-25,440-450"
      ] index;
    }
  );
  tiers = exactly 4 (
    index: n: {
      above = index * index * between "tier" 18 22;
      cents = 90 - 20 * index + between "tier/${n}" 0 9;
    }
  );
  volumes = several 30 (
    index: n: {
      team = nth words index;
      gigabytes = 20 * index + between "volume/${n}" 1 20;
    }
  );
  load = named 8 (index: _: nth words index) (
    _: n: exactly 96 (hour: h: 400 * mod hour 24 + between "load/${n}/${h}" 0 3000)
  );
  pools = named 8 (index: _: nth jobs index) (
    index: n:
    lib.genAttrs (lib.take 3 siteNames) (
      site: nth [ 100 125 250 ] index * between "pool/${n}/${site}" 8 14
    )
  );
  endpoints = several 36 (
    index: n:
    {
      path = "/${nth words (mod index 6)}${
        lib.optionalString (index >= 6) "/v${text "endpoint/${n}" 1 2}"
      }${lib.optionalString (index >= 16) "/${pick "endpoint/${n}/leaf" jobs}"}${
        lib.optionalString (mod index 5 == 0) "/"
      }";
      pool = nth jobs (mod index 8);
    }
    // lib.optionalAttrs (mod index 4 == 1) { timeout = between "endpoint/${n}/timeout" 1 300; }
  );
  quorum = {
    candidates = several 16 (
      index: _: {
        name = candidate index;
        rack = "r${toString (mod index 6)}";
      }
    );
    latency = named 16 (index: _: candidate index) (
      a: _:
      named 16 (index: _: candidate index) (
        b: _: between "delay/${toString (a * b)}/${toString (a + b)}" 1 40
      )
    );
  };
  cables = several 34 (
    index: n: {
      id = "c${text "cable" 100 900}-${n}";
      a = switch (if index < 26 then index + 1 else between "cable/${n}/a" 14 26);
      b = switch (if index < 26 then index / 2 else between "cable/${n}/b" 1 13);
    }
  );
  tenants = several 70 (
    index: n:
    {
      name = "${nth words index}${n}";
    }
    // lib.optionalAttrs (mod index 6 == 4) { vlan = between "vlan/${n}" 90 190; }
  );
  snapshots = {
    hours = draw.shuffle "snapshots" (
      several 110 (index: n: 490000 + 7 * index + between "snapshot/${n}" 0 6)
    );
    rules =
      map
        (every: {
          inherit every;
          keep = between "keep/${toString every}" 2 12;
        })
        [
          12
          24
          168
        ];
  };
  images = named 24 (index: _: image index) (
    index: n:
    {
      packages = lib.genAttrs (exactly 4 (k: _: library (index * 2 + k * 5))) (
        name: "${text "image/${n}/${name}" 1 12}.${toString (mod index 11)}"
      );
    }
    // lib.optionalAttrs (index > 1) { base = image (index * 2 / 3 - 1); }
  );
  advisories = several 36 (
    index: n: {
      id = "SA-${n}";
      package = library index;
      since = "${text "since/${n}" 1 5}.2";
      fixed = "${text "fixed/${n}" 6 12}.10";
    }
  );
  flags = named 5 (index: _: nth words index) (
    index: n:
    let
      tag = k: pick "flag/${n}/${k}" (tags ++ jobs);
    in
    nth [
      "(${tag "a"} | ${tag "b"}) & !${tag "c"}"
      "${tag "a"} | runtime & !(${tag "b"} | ${tag "c"})"
      "!!${tag "a"}"
    ] index
  );
  runbooks = named 12 title (
    index: n: {
      text = toString (
        exactly 36 (
          k: m:
          if k == 9 && index == 3 then
            "https://wiki.example/${lib.concatStringsSep "/" words}"
          else if k == 20 && mod index 3 == 0 then
            ""
          else
            pick "runbook/${n}/${m}" vocabulary
        )
      );
    }
  );
  alertRoutes = route "route" 0;
  alerts = several 60 (
    index: n: {
      name = "alert-${n}";
      labels = {
        team = pick "alert/${n}/team" (lib.take 5 words);
        severity = nth [ "page" "mail" ] index;
      }
      // lib.optionalAttrs (mod index 7 != 0) { site = pick "alert/${n}/site" (lib.take 3 siteNames); };
      runbook =
        let
          right = title (mod index 12) n;
        in
        if mod index 10 != 3 then
          right
        else
          nth [
            "${right}s"
            (lib.substring 1 99 right)
            "x${lib.substring 1 99 right}"
            "x${right}"
            "${right}-2"
          ] (index / 10);
    }
  );
  racks = named 5 (_: n: "r${n}") (_: n: exactly 11 (_: m: 50 * between "watts/${n}/${m}" 3 12));
  migrations = named 48 (index: _: migration index) (
    index: n:
    if index == 44 then
      [ "lost" ]
    else if index == 46 then
      [ (migration 47) ]
    else if index == 47 then
      [ (migration 46) ]
    else
      lib.optionals (index > 3) [
        (migration (index - between "migration/${n}" 1 4))
        (migration (index / 2))
      ]
  );
}

# Draws a site. Its shape, which decides the cost, depends on the label alone; the seed fills it in.
{ lib, kit }:
label: size:
let
  inherit (builtins) elemAt genList length;
  at = name: "${label}/${name}";
  pick = name: kit.random.pick (at name);
  take = name: kit.random.take (at name);
  between = name: kit.random.between (at name);
  number =
    name: low: high:
    toString (between name low high);
  cycle = list: n: elemAt list (lib.mod n (length list));
  every = step: n: lib.mod n step == 0;
  numbered = count: make: genList (n: make n (toString n)) count;
  named =
    prefix: count: make:
    lib.listToAttrs (numbered count (n: id: lib.nameValuePair "${prefix}${id}" (make n id)));

  tenantOf = elemAt (
    take "tenants" size.tenants [
      "billing"
      "catalog"
      "courier"
      "finance"
      "gallery"
      "journal"
      "loyalty"
      "support"
    ]
  );
  callee = n: "${tenantOf (lib.mod n size.tenants)}/api";
  port = id: between "port/${id}" 8000 8099;
  deployment = value: { resources.Deployment.api.spec = value; };
  container = value: deployment { template.spec.containers.api = value; };

  # Modules are JSON, in which mkIf, mkMerge and the priorities are plain sets.
  tenant =
    n: id:
    lib.nameValuePair (tenantOf n) (
      [
        {
          tier = cycle [ "standard" "free" "critical" ] n;
          apps.api = {
            image = "${cycle [ "docker.io/acme/" "" "ghcr.io/acme/" ] n}api:${
              if n == 1 then "latest" else number "tag/${id}" 10 99
            }";
            size = lib.mkDefault (
              pick "size/${id}" [
                "small"
                "medium"
              ]
            );
            ports.http = port id;
            args = [ "--listen=$(LISTEN)" ];
            env = {
              HOST = "0.0.0.0";
              LISTEN = "$(HOST):${toString (port id)}";
            }
            // lib.optionalAttrs (every 2 n) { TOKEN.secret = "token-${number "token/${id}" 10 99}"; };
            calls = lib.optional (n != 1) (callee (n + 1)) ++ lib.optional (n == 2) "retired/api";
          };
        }
      ]
      ++ cycle [
        [
          {
            apps.api = {
              replicaCount = 3;
              hostname = "www";
              presets = [
                "tracing"
                "metrics"
                (pick "preset" [
                  "redis"
                  "go"
                  "debug"
                ])
              ];
              settings = {
                cache.seconds = between "cache" 10 99;
                flags = [ "a" ];
                unset = null;
              };
            };
          }
          {
            apps.api = {
              args = [ "--token=$(TOKEN)" ];
              settings = {
                cache.seconds = lib.mkForce (between "forced" 100 999);
                flags = [ "b" ];
              };
            };
          }
          (container {
            args = [ "--trace" ];
            resources.limits.cpu = lib.mkForce "${number "limit" 2 4}.25";
          })
        ]
        [
          {
            apps.api = {
              disk = "${number "disk" 1 9}.5Gi";
              nodes = "zone in (a,${
                pick "zone" [
                  "b"
                  "c"
                ]
              }),!gpu";
            };
            apps.old = {
              enable = false;
            };
          }
        ]
        [
          {
            apps.api = lib.mkMerge [
              {
                scaling.max = between "max" 8 10;
                disruptions = "50%";
                maxReplicas = lib.mkDefault 20;
              }
              (lib.mkIf false { mesh = false; })
            ];
          }
          {
            apps.api = {
              ports.stats = {
                port = 8125;
                protocol = "UDP";
              };
              tolerates = [ "dedicated" ];
              requests.memory = "0.25Gi";
            };
          }
          {
            apps.api.requests.memory = "256Mi";
            resources.Service.api.metadata.labels.exposed = pick "exposed" [
              "yes"
              "no"
            ];
          }
        ]
        [
          {
            apps.report = {
              image = "report:${number "report" 10 99}";
              schedule = "${number "minute" 10 59} 3 * * *";
            };
            labels.cost-centre = "c${number "centre" 10 99}";
          }
        ]
      ] n
    );

  zones = [
    "a"
    "b"
    "c"
  ];
  spaces = [
    "edge"
    "data"
    "tools"
    "legacy"
  ];
  roleOf = n: cycle [ "web" "db" "queue" ] (n / 4);
  object = kind: namespace: name: spec: {
    inherit kind spec;
    metadata = { inherit name namespace; };
  };
  unmanaged =
    n: id:
    object "Deployment" (cycle spaces n) "svc${id}" {
      replicas = cycle [ 2 3 1 ] n;
      template.metadata.labels = {
        app = "svc${id}";
        role = roleOf n;
      }
      // lib.optionalAttrs (every 5 n) { canary = "true"; };
      template.spec = {
        containers = [
          {
            name = "main";
            image = "${
              pick "registry/${id}" [
                "registry.internal"
                "docker.io"
              ]
            }/svc:${id}";
            ports = [
              {
                name = "http";
                containerPort = port "svc${id}";
              }
            ]
            ++ lib.optional (every 2 n) {
              name = "admin";
              containerPort = between "admin/${id}" 9000 9020;
            };
            resources.requests = {
              cpu = if n == 7 then 64 else "${number "cpu/${id}" 100 999}m";
              memory = pick "memory/${id}" [
                "512Mi"
                "1.5Gi"
                "2e9"
                "750M"
              ];
            };
          }
        ];
      }
      // lib.optionalAttrs (every 4 n) { tolerations = [ { key = "dedicated"; } ]; };
    };
  policy =
    n: id:
    object "NetworkPolicy" (cycle spaces n) "rule${id}" {
      podSelector = if n == 3 then { } else { matchLabels.role = roleOf n; };
      policyTypes = [ "Ingress" ] ++ lib.optional (every 3 n) "Egress";
      ingress = [
        {
          from = [
            {
              podSelector.matchExpressions = [
                {
                  key = "canary";
                  operator = "DoesNotExist";
                }
              ];
            }
          ];
        }
        {
          from = [
            {
              namespaceSelector.matchLabels.role = cycle spaces (n + 1);
              podSelector.matchLabels.role = pick "peer/${id}" [
                "web"
                "db"
                "queue"
              ];
            }
          ];
          ports = [
            {
              port = between "from/${id}" 8000 8030;
              endPort = 9010;
            }
            {
              port = "admin";
              protocol = pick "protocol/${id}" [
                "TCP"
                "UDP"
              ];
            }
          ];
        }
      ];
      egress = [ { ports = [ { port = "http"; } ]; } ];
    };
  words = [
    "api"
    "app"
    "v1"
    "v12"
    "img"
  ];
  path =
    name: depth: "/" + lib.concatStringsSep "/" (numbered depth (_: k: pick "${name}/${k}" words));
  ingress =
    n: id:
    object "Ingress" (cycle spaces n) "site${id}" {
      rules = [
        {
          host = "${cycle [ "*" "www" "shop" "*.eu" "docs" ] n}.example.org";
          http.paths = numbered 4 (
            k: key: {
              path =
                path "route/${id}/${key}" (cycle [ 1 2 1 (lib.mod n 3) ] k) + lib.optionalString (k == 1) "/";
              pathType = if k == 2 then "Exact" else "Prefix";
              backend.service.name = "svc${id}-${key}";
            }
          );
        }
      ];
    };
  budget =
    n: id:
    object "PodDisruptionBudget" (cycle spaces n) "budget${id}" {
      selector.matchExpressions = [
        {
          key = "role";
          operator = cycle [ "In" "NotIn" ] n;
          values = [ (roleOf n) ];
        }
      ];
      maxUnavailable = cycle [ 1 "${number "percent/${id}" 30 50}%" 2 ] n;
    };

  verbs = [
    "get"
    "list"
    "update"
    "delete"
  ];
  kinds = [
    "pods"
    "secrets"
    "services"
    "jobs"
  ];
  request = name: {
    verb = pick "${name}/verb" verbs;
    resource = pick "${name}/kind" kinds;
    namespace = pick "${name}/in" spaces;
  };
  user = name: "user${number name 0 11}";

  first = tenantOf 0;
  second = tenantOf 1;
  changes = {
    port = {
      tenant = second;
      module.apps.api = {
        ports.http = lib.mkForce (between "moved" 7000 7999);
      };
    };
    calls = {
      tenant = second;
      module.apps.api.calls = [ (callee 0) ];
    };
    settings = {
      tenant = first;
      module.resources.ConfigMap.api.data.extra = number "extra" 100 999;
    };
    ranked = {
      tenant = second;
      module.config = lib.mkMerge [
        {
          apps.api = {
            presets = [
              "spot"
              "profiling"
            ];
            flavour = lib.mkForce "tiny";
            args = lib.mkAfter [ "--last" ];
            labels.interruptible = "false";
          };
        }
        (container {
          command = lib.mkAfter [ "serve" ];
          readinessProbe.httpGet.path = "/ready";
          env.HOST.value = lib.mkOverride 60 "::";
        })
        (container {
          command = [ "run-${number "command" 10 99}" ];
          env.HOST = lib.mkIf true { value = lib.mkForce "127.0.0.1"; };
          workingDir = lib.mkIf false "/srv";
        })
        {
          resources.Role.reader.rules = [
            {
              verbs = [ "get" ];
              resources = [ (pick "readable" kinds) ];
            }
          ];
          resources.Service.api.spec.ports = lib.mkForce { };
        }
      ];
    };
    wrongType = {
      tenant = second;
      module.resources = pick "wrong" [
        { ConfigMap.extra.immutable = "yes"; }
        { ConfigMap.extra.data.count = 3; }
        { ConfigMap.extra.metadata.finalizers = "keep"; }
      ];
    };
    deepFault = {
      tenant = second;
      module = container (
        pick "deep" [
          { ports.http.hostPort = 70000; }
          { livenessProbe.periodSeconds = -1; }
          {
            ports.extra = {
              containerPort = 1;
              protocol = "tcp";
            };
          }
        ]
      );
    };
    clash = {
      tenant = second;
      module = deployment (
        pick "clash" [
          { replicas = 9; }
          { strategy.type = "RollingUpdate"; }
        ]
      );
    };
    oldName = {
      tenant = second;
      module.apps.api = pick "old" [
        { storageSize = "11Gi"; }
        { nodeSelector = "gpu"; }
      ];
    };
    unknownField = {
      tenant = second;
      module.resources.ConfigMap.extra.metadata.${
        pick "typo" [
          "label"
          "annotation"
        ]
      } =
        { };
    };
    missingField = {
      tenant = second;
      module.resources.ConfigMap.extra.metadata.ownerReferences = [ { kind = "Job"; } ];
    };
    conflict = {
      tenant = second;
      module.apps.api.image = "other:1";
    };
    badQuantity = {
      tenant = second;
      module.apps.api.requests.cpu = pick "quantity" [
        "1.2.3"
        "5mi"
        "Gi"
      ];
    };
    badLabel = {
      tenant = second;
      module.labels.${
        pick "label" [
          "a/b/c"
          "Team.io/x"
          "x-"
        ]
      } =
        "x";
    };
    # Sound, but in the places where the others are faulty, so that a fault must be looked for.
    lookalike = {
      tenant = second;
      module =
        container {
          ports.http.hostPort = between "host-port" 1000 9999;
          livenessProbe.periodSeconds = 5;
          ports.extra = {
            containerPort = 1;
            protocol = "TCP";
          };
        }
        // {
          imports = [
            {
              apps.api = {
                requests.cpu = "${number "modest" 10 99}m";
                image = lib.mkForce "other:1";
                storageSize = lib.mkDefault "11Gi";
              };
              labels."team.io/x" = "x";
              resources.ConfigMap.extra = {
                immutable = true;
                data.count = "3";
                metadata = {
                  finalizers = [ "keep" ];
                  ownerReferences = [
                    {
                      kind = "Job";
                      apiVersion = "batch/v1";
                      name = "seed";
                      uid = "u1";
                    }
                  ];
                };
              };
            }
          ];
        };
    };
    refused = {
      tenant = second;
      module = {
        apps.api = {
          replicas = between "many" 20 29;
          requests.cpu = 3;
          env.EMPTY = { };
        };
        assertions = [
          {
            assertion = false;
            message = "frozen until week ${number "week" 10 50}";
          }
        ];
      };
    };
  };
in
{
  platform = {
    domain = "example.org";
    sizes.small.requests.cpu = "${number "small" 100 200}m";
    nodes = named "node" size.nodes (
      n: id: {
        labels = {
          zone = cycle zones n;
        }
        // lib.optionalAttrs (n == 4) { gpu = "a100"; };
        taints = lib.optional (n == 2) "dedicated";
        capacity = {
          cpu = between "cores/${id}" 4 8;
          memory = "${number "ram/${id}" 12 20}Gi";
        };
      }
    );
  };
  tiers = {
    free = {
      quota.cpu = between "quota" 4 8;
      sizes.medium.burst = 1;
    };
    critical = {
      minReplicas = 2;
      priorityClass = "critical";
      mesh.logLevel = pick "level" [
        "info"
        "debug"
      ];
      labels.paged = "true";
    };
  };
  mutations = [
    {
      kind = "Deployment";
      selector = "app";
      set.spec.revisionHistoryLimit = lib.mkDefault (between "history" 2 9);
    }
    {
      kind = "Deployment";
      selector = "berth.dev/scrape=true";
      set.spec.template.spec.containers.api.args = [ "--scraped" ];
    }
    {
      kind = "Service";
      selector = "interruptible!=true,!debug";
      set.spec.sessionAffinity = lib.mkDefault "None";
    }
  ];
  tenants = lib.listToAttrs (numbered size.tenants tenant);
  reviews = map (name: changes.${name}) size.reviews;
  previews = map (name: changes.${name}) (kit.random.shuffle (at "previews") size.previews);
  handWritten = numbered size.handWritten (
    _: id: {
      tenant = second;
      app = "api";
      team = "team-${number "team/${id}" 10 99}";
    }
  );

  live = {
    namespaces = lib.genAttrs spaces (role: {
      inherit role;
    });
    objects =
      numbered size.workloads unmanaged
      ++ numbered (size.workloads / 2) policy
      ++ numbered (size.workloads / 3) ingress
      ++ numbered (size.workloads / 4) budget;
    probes = numbered (3 * size.workloads / 2) (
      n: id: {
        host = "${cycle [ "www" "shop" "blog" "fr.eu" "docs" "a.b" ] n}.example.org";
        path = path "probe/${id}" (1 + lib.mod n 3);
      }
    );
    admission = {
      registry = {
        kind = "Deployment";
        namespaces = "role notin (legacy,${pick "exempt" spaces})";
        path = "spec.template.spec.containers.*.image";
        pattern = "(registry|mirror)[.]internal/.*";
      };
      memory = {
        kind = "Deployment";
        namespaces = "role,role!=data";
        path = "spec.template.spec.containers.*.resources.requests.memory";
        atMost = pick "most" [
          "1Gi"
          "1.5Gi"
        ];
      };
      services = {
        kind = "Service";
        namespaces = "berth.dev/tenant";
        path = "spec.ports.*.protocol";
        oneOf = [
          "TCP"
          null
        ];
      };
      root = {
        kind = "Deployment";
        namespaces = "role==${pick "strict" spaces}";
        path = "spec.template.spec.securityContext.runAsNonRoot";
        oneOf = [ true ];
      };
    };
    rbac = {
      roles = named "role" 8 (
        n: id:
        {
          labels.level = "l${toString (n / 2)}";
          rules = [
            {
              verbs = if n == 7 then [ "*" ] else take "verbs/${id}" 2 verbs;
              resources = if n == 5 then [ "*" ] else [ (pick "kinds/${id}" kinds) ];
            }
          ];
        }
        // lib.optionalAttrs (n > 1 && every 2 n) {
          aggregates = "level in (l${toString (n / 2 - 1)},l${toString (n / 2)})";
        }
      );
      groups = named "group" 5 (
        n: id:
        [
          (user "member/${id}/a")
          (user "member/${id}/b")
        ]
        ++ lib.optional (n > 0) "group${toString (if n == 1 then 2 else n - 1)}"
      );
      bindings = numbered (size.workloads / 3) (
        n: id:
        {
          role = "role${toString (lib.mod n 8)}";
          subjects = [
            "group${toString (lib.mod n 5)}"
            (user "bound/${id}")
          ];
        }
        // lib.optionalAttrs (!every 3 n) { namespace = cycle spaces n; }
      );
      questions = numbered (size.workloads / 4) (_: id: request "question/${id}");
      log = numbered (2 * size.workloads) (
        n: id: request "event/${id}" // { user = "user${toString (lib.mod n 11)}"; }
      );
    };
    network = {
      pods = "10.64.0.0/18";
      reserved = [
        "10.64.${toString (4 * between "reserved" 1 3)}.0/22"
        "10.64.1.${toString (64 * between "small-reserved" 0 3)}/26"
      ];
      claims = numbered (2 * size.workloads) (
        n: id: {
          name = "pool${id}";
          length =
            if n == 5 then
              18
            else if every 4 n then
              between "claim/${id}" 23 25
            else
              cycle [ 26 25 26 ] n;
        }
      );
      egress = numbered (size.workloads / 10 + 1) (
        n: id: {
          cidr = "172.${toString (16 + n)}.0.0/16";
          except =
            map (hole: "172.${toString (16 + n)}.${hole}") [
              "${number "hole/${id}" 0 255}.64/26"
              "${toString (16 * between "wide/${id}" 0 15)}.0/20"
              "${number "third/${id}" 0 255}.0/24"
            ]
            ++ [ "192.168.0.0/24" ];
        }
      );
    };
    nodePorts = {
      first = 30000;
      last = 30000 + 40 * size.workloads;
      reservations = numbered size.workloads (
        n: id: rec {
          team = pick "holder/${id}" spaces;
          from = 30000 + 40 * n + between "reserve/${id}" (-25) 25;
          to = from + between "span/${id}" 0 70;
        }
      );
    };
    batch = {
      spare = 60 * size.workloads + between "spare" 0 9;
      queues = named "queue" (size.workloads / 2) (
        n: id: {
          weight = between "weight/${id}" 1 5;
          wants = if every 3 n then between "wants/${id}" 0 60 else 900;
        }
      );
      machines = named "type" 3 (
        n: id: {
          cores = cycle [ 16 32 48 ] n;
          gibibytes = cycle [ 64 96 192 ] n;
          price = between "price/${id}" 10 90;
        }
      );
      jobs = numbered (size.workloads / 3) (
        n: id: {
          cores = cycle [ 2 3 5 1 7 20 ] n;
          gibibytes = between "job/${id}" 8 14;
          pods = if n == 5 then 2 else between "pods/${id}" 11 13;
        }
      );
    };
    load = {
      perReplica = 50;
      min = 2;
      max = 16;
      windows = [
        1
        5
        (between "window" 14 16)
        32
        (between "long" 58 62)
      ];
      samples = numbered (10 * size.workloads) (n: id: 6 * lib.mod n 100 + between "load/${id}" 0 300);
    };
    webhooks = named "hook" (size.workloads / 2) (
      n: id:
      lib.concatStringsSep "," [
        "env ${cycle [ "in" "in" "notin" ] n} (${
          lib.concatStringsSep "," (
            take "hook/${id}/env" 2 [
              "dev"
              "test"
              "stage"
              "prod"
            ]
          )
        })"
        "team=${cycle [ "a" "b" ] n}"
        (cycle [
          "!legacy"
          "legacy"
          "tier!=${
            pick "hook/${id}/tier" [
              "web"
              "db"
            ]
          }"
        ] n)
        (if n == 7 then "!team" else "region${toString (lib.mod n 2)}")
      ]
    );
    ownership = {
      objects = kit.random.shuffle (at "owned") (
        numbered (3 * size.workloads) (
          n: id:
          {
            uid = "u${id}";
            kind = pick "owned/${id}" [
              "ReplicaSet"
              "Pod"
              "Secret"
            ];
            owners =
              if n < 4 then
                [ ]
              else if n == 10 then
                [ "gone" ]
              else
                [ "u${toString (n - 4 - n / 3)}" ] ++ lib.optional (every 7 n) "u${number "owner/${id}" 0 (n - 1)}";
          }
          // lib.optionalAttrs (every 17 n) { finalizer = true; }
        )
      );
      deletions = numbered (size.workloads / 4) (_: id: "u${id}");
    };
    storage =
      let
        modes =
          name: count:
          take name count [
            "ReadWriteOnce"
            "ReadOnlyMany"
            "ReadWriteMany"
          ];
      in
      {
        volumes = numbered (3 * size.workloads / 2) (
          n: id: {
            name = "pv${id}";
            class = cycle [ "ssd" "hdd" ] n;
            capacity = "${toString (10 * between "pv/${id}" 1 9)}${cycle [ "Gi" "G" "Gi" ] n}";
            modes = modes "pv/${id}/modes" 2;
            labels.zone = cycle zones n;
          }
        );
        claims = numbered size.workloads (
          n: id: {
            name = "pvc${id}";
            class = if n == 3 then "tape" else cycle [ "ssd" "hdd" ] n;
            request = "${number "pvc/${id}" 10 60}Gi";
            modes = modes "pvc/${id}/modes" 1;
            selector = if every 3 n then "zone!=${pick "pvc/${id}/zone" zones}" else "";
          }
        );
      };
    billing = {
      tariff = numbered 24 (_: id: between "tariff/${id}" 1 9);
      freeMinutes = 10;
      runs = numbered (2 * size.workloads) (
        n: id: rec {
          team = pick "payer/${id}" spaces;
          cores = between "billed/${id}" 1 8;
          start = between "began/${id}" 0 9000;
          end = start + cycle [ 0 200 700 1900 ] n + between "ran/${id}" 1 30;
        }
      );
    };
    requests = {
      window = between "burst" 40 60;
      log = numbered (9 * size.workloads) (
        n: id: {
          client = cycle [ "kubelet" "ci" "kubelet" "operator" ] n;
          at = 2 * n + between "at/${id}" 0 90;
        }
      );
    };
    rollouts = named "rollout" (size.workloads / 3) (
      n: id: {
        replicas = if n == 6 then 0 else between "fleet/${id}" 28 32;
        startup = between "startup/${id}" 38 42;
        maxSurge = cycle [ "25%" 0 3 "10%" ] n;
        maxUnavailable = cycle [ 0 "1%" "25%" 2 1 ] n;
      }
    );
    series = numbered size.workloads (
      n: id:
      lib.genAttrs (lib.take (if n == 2 then 2 else 5) [
        "job"
        "zone"
        "code"
        "method"
        "track"
      ]) (key: "v${number "series/${id}/${key}" 0 2}")
    );
    urgent = {
      priority = 100;
      needs = {
        cores = 10;
        gibibytes = 24;
      };
      nodes = named "batch" (size.workloads / 6 + 1) (
        n: id: {
          free = {
            cores = between "idle/${id}" 1 2;
            gibibytes = between "unused/${id}" 2 6;
          };
          pods = numbered (if n == 0 then 3 else 12) (
            k: key: {
              priority = if k == 2 then 100 else 10 * lib.mod k 3;
              cores = 1 + lib.mod k 4;
              gibibytes = between "victim/${id}/${key}" 3 9;
              lostMinutes = 5 * between "lost/${id}/${key}" 1 12;
            }
          );
        }
      );
    };
  };
}

{
  debug = {
    args = [ "--log-level=debug" ];
    env.RUST_BACKTRACE = "1";
    labels.debug = "true";
  };
  django = {
    env = {
      DJANGO_SETTINGS_MODULE = "app.settings";
      PYTHONUNBUFFERED = "1";
    };
    ports.http = 8000;
    args = [ "--workers=4" ];
    size = "medium";
  };
  dotnet = {
    env = {
      DOTNET_EnableDiagnostics = "0";
      ASPNETCORE_URLS = "http://+:5000";
    };
    ports.http = 5000;
    labels.runtime = "dotnet";
  };
  elixir = {
    env = {
      RELEASE_DISTRIBUTION = "name";
      ERL_FLAGS = "+sbwt none";
    };
    ports = {
      http = 4000;
      epmd = 4369;
    };
    labels.runtime = "beam";
  };
  go = {
    env = {
      GOMAXPROCS = "2";
      GOMEMLIMIT = "400MiB";
    };
    labels.runtime = "go";
  };
  gpu = {
    tolerates = [ "gpu" ];
    nodes = "gpu";
    env.CUDA_CACHE_PATH = "/tmp/cuda";
    size = "large";
  };
  grpc = {
    ports.grpc = 9090;
    env.GRPC_VERBOSITY = "error";
    args = [ "--grpc-reflection=false" ];
    mesh = true;
  };
  highly-available = {
    replicas = 3;
    labels.availability = "high";
    args = [ "--leader-elect" ];
  };
  jvm = {
    env.JAVA_TOOL_OPTIONS = "-XX:MaxRAMPercentage=75";
    labels.runtime = "jvm";
    size = "large";
  };
  kafka = {
    env = {
      KAFKA_BROKERS = "kafka.data:9092";
      KAFKA_ACKS = "all";
    };
    labels.uses-kafka = "true";
  };
  metrics = {
    ports.metrics = 9102;
    args = [ "--metrics=:9102" ];
    labels."berth.dev/scrape" = "true";
  };
  nginx = {
    ports.http = 8080;
    env.NGINX_ENTRYPOINT_QUIET_LOGS = "1";
    size = "tiny";
  };
  node = {
    env = {
      NODE_ENV = "production";
      NODE_OPTIONS = "--max-old-space-size=384";
    };
    ports.http = 3000;
    labels.runtime = "node";
  };
  postgres = {
    env = {
      PGHOST = "postgres.data";
      PGSSLMODE = "require";
      PGPASSWORD.secret = "postgres";
    };
    labels.uses-postgres = "true";
  };
  profiling = {
    ports.pprof = 6060;
    args = [ "--pprof=:6060" ];
  };
  proxied = {
    env = {
      HTTPS_PROXY = "http://proxy.edge:3128";
      NO_PROXY = ".svc,.internal";
    };
    labels.egress = "proxy";
  };
  rails = {
    env = {
      RAILS_ENV = "production";
      RAILS_LOG_TO_STDOUT = "1";
    };
    ports.http = 3000;
    size = "medium";
    labels.runtime = "ruby";
  };
  redis = {
    env.REDIS_URL = "redis://redis.data:6379";
    labels.uses-redis = "true";
  };
  spot = {
    tolerates = [ "spot" ];
    labels.interruptible = "true";
    args = [ "--drain-seconds=25" ];
  };
  tracing = {
    env.OTEL_EXPORTER_OTLP_ENDPOINT = "http://collector.tools:4317";
    args = [ "--trace-ratio=0.01" ];
  };
}
